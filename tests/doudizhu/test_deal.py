"""The clumped deal is fair, and as rich in bombs as the rule book says."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from paizhuo import Setup
from paizhuo.games import GAMES
from paizhuo.games.climbing.ranks import count_ranks

GAME = GAMES["doudizhu"]
BLOCKS = {"seven_star": (4, 25), "classic": (3, 17)}


def rules_of(preset, deal):
    return Setup.of("doudizhu", preset, {"deal": deal}).typed_rules()


@cache
def deals(preset, deal="clumped", number=3000):
    """Each seat's hand as its count of each rank, from the threes up."""
    rng, rules, (seats, size) = Random(0), rules_of(preset, deal), BLOCKS[preset]
    shuffles = (GAME.shuffle(rules, rng) for _ in range(number))
    return [[count_ranks(s[seat * size :][:size]) for seat in range(seats)] for s in shuffles]


def bombs(hand):
    return sum(count - 3 for count in hand if count > 3)


def height(hand):
    return sum(rank * count for rank, count in enumerate(hand))


def favours_a_seat(dealt, worth):
    """Chi-squared on who has the one best hand, at a level of 0.1%."""
    rows = [list(map(worth, hands)) for hands in dealt]
    best = Counter(row.index(max(row)) for row in rows if row.count(max(row)) == 1)
    seats = len(rows[0])
    even = best.total() / seats
    return sum((best[seat] - even) ** 2 / even for seat in range(seats)) > {3: 13.8, 4: 16.3}[seats]


@pytest.mark.parametrize("worth", [bombs, height])
@pytest.mark.parametrize("preset", BLOCKS)
def test_no_seat_is_favoured_and_rigging_one_deal_in_ten_would_show(preset, worth):
    fair = deals(preset)
    rigged = [hands if at % 10 else sorted(hands, key=worth) for at, hands in enumerate(fair)]
    assert (favours_a_seat(fair, worth), favours_a_seat(rigged, worth)) == (False, True)


def seven_star_rate(dealt, links):
    spans = [slice(low, low + links) for low in range(13 if links == 1 else 13 - links)]
    lucky = sum(any(min(hand[span]) >= 7 for hand in hands for span in spans) for hands in dealt)
    return lucky / len(dealt)


@pytest.mark.parametrize(
    ("links", "rate", "margin"), [(1, 0.96, 0.015), (2, 0.14, 0.025), (3, 0.0035, 0.003)]
)
def test_seven_star_bombs_and_chains_come_at_the_stated_rates(links, rate, margin):
    assert seven_star_rate(deals("seven_star"), links) == pytest.approx(rate, abs=margin)


def test_a_fair_shuffle_seldom_gives_seven_stars():
    assert seven_star_rate(deals("seven_star", "shuffled", 500), 1) < 0.05


@pytest.mark.parametrize("preset", BLOCKS)
def test_each_redeal_has_its_own_cards_and_draws_its_own_first_bidder(preset):
    rng, rules, (seats, _) = Random(0), rules_of(preset, "clumped"), BLOCKS[preset]
    drawn = [GAME.deal(rules, rng, None) for _ in range(500)]
    assert len({(deal.first, *deal.lots) for deal in drawn}) == seats**3
    cards, deck = drawn[0].cards, sorted(GAME.deck(rules))
    shuffles = {cards[at : at + len(deck)] for at in range(0, len(cards), len(deck))}
    assert list(map(sorted, shuffles)) == [deck] * 3
