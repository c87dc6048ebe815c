"""Hints, gathered bombs and swept runs."""

from random import Random

import pytest

from paizhuo.core.multiset import contains, without
from paizhuo.games.climbing.advice import gathered_bombs, hints, run_within
from paizhuo.games.climbing.plays import read_play
from paizhuo.games.climbing.ranks import sort_cards
from paizhuo.games.climbing.search import plays_in
from paizhuo.games.wushik.rules import DECK, Rules, ladder_of
from tests.climbing.shorthand import cards, letters

LADDER = ladder_of(Rules())


def read(text):
    return read_play(LADDER, cards(text))


@pytest.mark.parametrize(
    ("hand", "over", "expected"),
    [
        pytest.param("369Ab", "6", "9 A b", id="from the cheapest up"),
        pytest.param("44 9 J", "3", "9 J 4", id="odd cards before a split pair"),
        pytest.param("4444 9 J", "3", "9 J 4444 4", id="a bomb before breaking it"),
        pytest.param("5TK 9", "8", "9 5TK T K", id="a 5-10-K is kept whole too"),
        pytest.param("5TK 5 9", "4", "5 9 5TK T K", id="a card spare from a bomb is an odd card"),
        pytest.param("ssbb 9999 5TK 3", "22", "5TK 9999 ssbb ss bb", id="the weakest bomb first"),
        pytest.param("44444 3", "3333", "44444 4444", id="a whole bomb before a part of it"),
        pytest.param("888 44 6 A", "777 3", "6888", id="one hint a body, with the cheapest wing"),
        pytest.param("4444", "3", "4444 4", id="going out comes first"),
        pytest.param("33 7 9", "", "33 7 9 3", id="leads"),
        pytest.param("3456 KK", "AA", "", id="nothing beats it"),
    ],
)
def test_hints(hand, over, expected):
    assert [letters(hint) for hint in hints(LADDER, cards(hand), read(over))] == expected.split()


def test_the_hinted_mixed_510k_leaves_two_suited_ones_whole():
    hand = sort_cards(cards("=5d 10d Kd 5d 10d Kd 5h 10s Kc"))
    assert hints(LADDER, hand, read("2"))[:2] == [("5h", "10s", "Kc"), ("5d", "10d", "Kd")]


def test_hints_cover_every_body_and_those_that_break_a_bomb_come_last():
    rng = Random(0)
    for over in ["", "3", "55", "444 3", "34567", "3344", "5TK", "6666"] * 5:
        hand = sort_cards(rng.sample(DECK, 27))
        bombs = [sort_cards(bomb) for _, bomb in gathered_bombs(LADDER, hand)]
        loose, found = without(hand, sum(bombs, ())), hints(LADDER, hand, read(over))
        bodies = {play for play, _ in plays_in(LADDER, hand, read(over))}
        assert sorted(read_play(LADDER, hint) for hint in found) == sorted(bodies)
        assert all(contains(hand, hint) for hint in found)
        stages = [0 if contains(loose, h) else 1 if sort_cards(h) in bombs else 2 for h in found]
        assert stages == sorted(stages), (hand, over)


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("333 5T ssb", ""),
        ("5TK 2222 33333 ssbb 7", "ssbb 33333 2222 5TK"),
        ("5555 T K", "5555"),
        ("55 TT KKK", "5TK 5TK"),
        ("33333333", "33333333"),
    ],
)
def test_gathered_bombs_share_no_card_and_the_strongest_is_first(hand, expected):
    assert [letters(bomb) for _, bomb in gathered_bombs(LADDER, cards(hand))] == expected.split()


def test_a_suited_510k_is_gathered_before_a_mixed_one():
    gathered = gathered_bombs(LADDER, cards("=5d 5h 10d 10s Kd Kc"))
    assert [bomb for _, bomb in gathered] == [("5d", "10d", "Kd"), ("5h", "10s", "Kc")]


@pytest.mark.parametrize(
    ("swept", "over", "expected"),
    [
        ("3 44 5 666 7", "", "34567"),
        ("33 444 55", "", "334455"),
        ("333 4444 555", "", "333444555"),
        ("44 55 66 77 88", "", "4455667788"),
        ("44 55 66 77 88", "34567", "45678"),
        ("3 44 5 6 7", "45678", None),
        ("3 44 5 6", "", None),
        ("3 4 5 6 7 9", "", None),
        ("J Q K A 2", "", None),
        ("333 44", "", None),
        ("", "", None),
    ],
)
def test_a_sweep_means_the_widest_run_across_all_its_ranks(swept, over, expected):
    run = run_within(LADDER, cards(swept), read(over))
    assert (run and letters(run)) == expected
