"""What the table teaches about a hand is true."""

from collections import Counter
from itertools import cycle
from random import Random

import pytest

from paizhuo.core.cards import FACES, JOKERS, parse_cards
from paizhuo.games.qixing.prospects import RankWait, lay_out, nearest, rank_waits
from paizhuo.games.qixing.rules import DECK, Rules, sort_cards
from paizhuo.games.qixing.scoring import appraise
from tests.qixing.hands import any_rules, eight_cards
from tests.qixing.reference import rank


def unseen_beside(cards, gone=""):
    return Counter(DECK) - Counter((*cards, *parse_cards(gone)))


def waits_of(text, gone=""):
    hand = parse_cards(text)
    return rank_waits(Rules(), hand, unseen_beside(hand, gone))


def nearby(text, bomb="", gone=""):
    cards = parse_cards(text)
    found = nearest(Rules(), cards, parse_cards(bomb), unseen_beside(cards, gone))
    return {near.form.pattern.name: near for near in found}


def slots(groups):
    return [slot for group in groups for slot in group]


def lacks(near):
    return [slot.rank for slot in slots(near.groups) if not slot.card]


def test_a_wait_gives_its_unseen_copies_and_the_range_of_its_value():
    assert waits_of("Ah 2h 3h 4h 5h 6h 8h", gone="7s BJ") == (
        RankWait(7, unseen=7, least=4, most=32),
        RankWait(None, unseen=5, least=32, most=32),
    )


def test_a_suit_that_is_gone_promises_nothing():
    assert waits_of("Ah 2h 3h 4h 5h 6h 8h", gone="7h 7h")[0] == RankWait(7, 6, 4, 16)


def test_a_dead_wait_is_still_listed():
    assert waits_of("Ah 2h 3h 4h 5h 6h 8h", gone="7s 7h 7c 7d " * 2)[0] == RankWait(7, 0, 4, 32)


def test_a_hand_that_is_not_ready_has_no_waits():
    assert waits_of("As 2h 4d 7c 9s Jh Kd") == ()


def test_the_nearest_pattern_comes_first():
    name, near = next(iter(nearby("As 2h 3d 4c 5s 6h 8d").items()))
    assert (name, lacks(near), near.value) == ("eight_run", [7], 4)


def test_a_lone_joker_in_a_pair_is_said_to_lack_a_joker():
    assert lacks(nearby("3s 3h 3d 9s 9h 9c SJ")["two_triples"]) == [None]


def test_a_family_that_the_jokers_pair_bars_is_not_promised():
    hand = parse_cards("3s 4h 6d SJ SJ BJ BJ")
    near = nearby(" ".join(hand))["eight_run"]
    (wanted,) = lacks(near)
    assert near.value == appraise(Rules(), hand, FACES[wanted - 1] + "s").value


def test_every_nearby_pattern_keeps_the_bomb():
    found = nearby("9s 9h 9d 9c 5s 6h 7d", bomb="9s 9h 9d 9c")
    assert {"four_and_pairs", "run_and_triple"} <= set(found)
    for near in found.values():
        assert {"9s", "9h", "9d", "9c"} <= {slot.card for slot in slots(near.groups)}


def test_a_pattern_whose_cards_are_gone_is_not_suggested():
    gone = "7s 7h 7c 7d " * 2 + "SJ BJ " * 3
    assert "eight_run" not in nearby("As 2h 3d 4c 5s 6h 8d", gone=gone)


def supplied(near, suits):
    """The cards kept, and each order in which the lacking ones can come with a winner last."""
    kept = [slot.card for slot in slots(near.groups) if slot.card]
    coming = [FACES[each - 1] + next(suits) if each else "BJ" for each in lacks(near)]
    pairs = (group for group in near.groups if len(group) == 2)
    beside_a_joker = {second.rank for first, second in pairs if first.card in JOKERS}
    for index, last in enumerate(coming):
        if last in JOKERS or rank(last) not in beside_a_joker or len(coming) == 1:
            yield (*kept, *coming[:index], *coming[index + 1 :]), last


@pytest.mark.parametrize("jokers", range(7))
def test_supplying_what_a_nearby_pattern_lacks_wins_at_least_the_value_shown(jokers):
    rng = Random(jokers)
    for _ in range(25):
        rules, cards = any_rules(rng), eight_cards(rng, jokers)[: rng.choice((7, 8))]
        found = nearest(rules, cards, (), unseen_beside(cards))
        assert [near.lacking for near in found] == sorted(len(lacks(near)) for near in found)
        for near in found:
            endings = list(supplied(near, cycle(rng.choices("shcd", k=3))))
            assert endings
            assert Counter(s.card for s in slots(near.groups) if s.card) <= Counter(cards)
            for hand, last in endings:
                win = appraise(rules, hand, last)
                assert near.form.family in [form.family for form in win.forms], (cards, near)
                assert win.value >= near.value, (cards, near)


def check_laid_out(hand, card):
    """Whether the cards win; if so, each of their patterns must be laid out truly."""
    win = appraise(Rules(), hand, card)
    for form in win.forms if win else ():
        for cards in ((*hand, card), sort_cards((*hand, card))):
            groups = lay_out(form, cards)
            assert Counter(slot.card for slot in slots(groups)) == Counter(cards)
            assert all(rank(slot.card) in (None, slot.rank) for slot in slots(groups))
            for pair in ({slot.card for slot in group} for group in groups if len(group) == 2):
                assert card in JOKERS or not (card in pair and pair & set(JOKERS)), groups
    return bool(win)


@pytest.mark.parametrize("jokers", range(7))
def test_a_laid_out_win_never_pairs_the_natural_winning_card_with_a_joker(jokers):
    rng = Random(jokers)
    hands = (eight_cards(rng, jokers) for _ in range(200))
    assert sum(check_laid_out(cards[:7], cards[7]) for cards in hands) > 50


@pytest.mark.parametrize(
    "hand", ["5d 5h 10s 10h Ks Kh BJ", "5d 10s 10h Ks Kh SJ BJ", "10s 10h Ks Kh SJ SJ BJ"]
)
def test_nor_where_the_pair_shares_its_rank_with_a_5_10_k(hand):
    assert check_laid_out(parse_cards(hand), "5s")
