"""The fast reader and generator of plays agree with a plain reading of the rule book."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from paizhuo.core.cards import PACK
from paizhuo.core.multiset import contains
from paizhuo.games.climbing.plays import read_play
from paizhuo.games.climbing.search import plays_in
from paizhuo.games.wushik.rules import Rules, ladder_of
from tests.climbing import reference
from tests.climbing.shorthand import LETTERS, cards, letters
from tests.doudizhu.scenario import LADDERS

OF_RANK = {rank: [card for card in PACK if letters([card]) == rank] for rank in LETTERS}


def wushik(**rules):
    return reference.Book(**rules), ladder_of(Rules(**rules))


pytestmark = pytest.mark.parametrize(
    ("rules", "ladder"),
    [
        wushik(),
        wushik(straights=False, wings="pairs", suited_510k_by_suit=False),
        wushik(wings="none", shortest_pair_run=3),
        (reference.CLASSIC, LADDERS["classic"]),
        (reference.SEVEN_STAR, LADDERS["seven_star"]),
    ],
    ids=["standard", "pair wings", "no wings", "classic", "seven stars"],
)


def as_reading(play):
    details = {
        "plain": (play.width, play.links, play.rank, play.wing),
        "suited_510k": (play.rank,),
        "bomb": (play.size, play.width, play.rank),
    }
    return (play.kind, *details.get(play.kind, ()))


def near_a_play(rng, rules):
    """A body, which may run past the ace, with about the right wings, often from next to it."""
    if rng.random() < 0.1:
        counts = Counter(rng.choice(["5TK", "5TK", "55TK", "ssbb", "sb", "ssb"]))
    else:
        width, low = rng.choice([1, 2, 3, 3, 3, 3, 4, rng.randint(4, 8)]), rng.randrange(15)
        body = LETTERS[low : low + rng.choice([1, 1, 2, 2, 3, 3, 4, 5, 6])]
        counts, wing = Counter(body * width), rng.choice([0, 1, 1, 2] if width > 2 else [0, 0, 1])
        near = LETTERS[max(0, low - 2) : low + len(body) + 2] + "sb"
        pool = rng.sample(rng.choice([near, LETTERS]), rng.randint(1, 4))
        counts.update(rng.choices(pool, k=len(body) + rng.choice([0, 0, 0, 0, 1, -1])) * wing)
    piles = ((OF_RANK[rank] * rules.decks, count) for rank, count in counts.items())
    return [card for pile, count in piles for card in rng.sample(pile, min(count, len(pile)))]


def test_cards_have_one_reading_at_most_and_read_play_finds_it(rules, ladder):
    rng, kinds = Random(0), set()
    for _ in range(4000):
        hand = near_a_play(rng, rules)
        play = read_play(ladder, hand)
        assert ([as_reading(play)] if play else []) == reference.readings(hand, rules), hand
        kinds.add(play and play.kind)
    of_510k = ["mixed_510k", "suited_510k"] * rules.five_ten_king
    assert kinds == {None, "plain", "bomb", "jokers", *of_510k}


def choices_from(hand):
    """One for each choice of ranks, and every 5-10-K, whose suits matter."""
    by_rank = [[]]
    for rank in set(letters(hand)):
        pile = [card for card in hand if card in OF_RANK[rank]]
        by_rank = [chosen + pile[:n] for chosen in by_rank for n in range(len(pile) + 1)]
    return [*by_rank, *(three for three in combinations(hand, 3) if letters(three) == "5TK")]


def small_hands(rng, rules):
    yield from map(cards, ["333444555666 77", "QQQKKKAAA222 sb", "333444555666 8888"])
    yield from map(cards, ["3333 4444 55 6 sb", "KKKK AAAA 2222"])
    if rules.decks == 2:
        yield from map(cards, ["555666ssbb", "33333333 4444444 55555"])
        yield cards("=5d 5d 5s 10d 10d 10s Kd Kd Ks Kh")
    for _ in range(25):
        yield rng.sample(hand := near_a_play(rng, rules), min(len(hand), 11))


def test_plays_in_gives_each_play_of_a_hand_once(rules, ladder):
    rng = Random(0)
    for hand in small_hands(rng, rules):
        leads = {(r, letters(c)) for c in choices_from(hand) for r in reference.readings(c, rules)}
        own = [play for play, _ in plays_in(ladder, hand, None)]
        others = filter(None, (read_play(ladder, near_a_play(rng, rules)) for _ in range(6)))
        for over in (None, *rng.choices(own, k=8), *others):
            found = list(plays_in(ladder, hand, over))
            expected = {p for p in leads if not over or reference.beats(p[0], as_reading(over))}
            assert {(as_reading(play), letters(c)) for play, c in found} == expected, (hand, over)
            assert all(contains(hand, c) and read_play(ladder, c) == play for play, c in found)
            unsuited = [letters(c) for play, c in found if play.kind != "suited_510k"]
            assert len(set(unsuited)) == len(unsuited)
