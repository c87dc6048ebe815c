"""Shapes, wings and the order of plays, with the two decks of 510K."""

from itertools import combinations

import pytest

from paizhuo.games.climbing.plays import in_reading_order, read_play
from paizhuo.games.climbing.turns import why_not_play
from paizhuo.games.wushik.rules import Rules, ladder_of
from tests.climbing.shorthand import cards, letters

LADDER = ladder_of(Rules())
BOMBS = [
    "5TK",
    *(f"=5{suit} 10{suit} K{suit}" for suit in "♦♣♥♠"),
    *(rank * size for size in (4, 5, 6, 7, 8) for rank in "3A2"),
    "ssbb",
]


def read(text):
    return read_play(LADDER, cards(text))


def refusal(play, over):
    why_not = why_not_play(LADDER, cards(play), read(over))
    return why_not and why_not.code


@pytest.mark.parametrize(
    ("text", "per_rank", "ranks", "per_wing"),
    [
        ("3", 1, 1, 0),
        ("b", 1, 1, 0),
        ("22", 2, 1, 0),
        ("ss", 2, 1, 0),
        ("bb", 2, 1, 0),
        ("222", 3, 1, 0),
        ("34567", 1, 5, 0),
        ("3456789TJQKA", 1, 12, 0),
        ("3344", 2, 2, 0),
        ("QQKKAA", 2, 3, 0),
        ("KKKAAA", 3, 2, 0),
        ("333444555666", 3, 4, 0),
        ("333 4", 3, 1, 1),
        ("222 b", 3, 1, 1),
        ("333 44", 3, 1, 2),
        ("333 ss", 3, 1, 2),
        ("333444 79", 3, 2, 1),
        ("333444 55", 3, 2, 1),
        ("333444 bb", 3, 2, 1),
        ("333444 5566", 3, 2, 2),
        ("333444 ssbb", 3, 2, 2),
        ("333444555 777", 3, 3, 1),
        ("QQQKKKAAA 222", 3, 3, 1),
    ],
)
def test_ordinary_plays(text, per_rank, ranks, per_wing):
    play = read(text)
    assert (play.is_bomb, play.shape) == (False, (per_rank, ranks, per_wing))
    assert play.size == len(cards(text))


NO_PLAYS = {
    "no cards": [""],
    "one joker of each is no pair": ["sb", "333 sb"],
    "three jokers": ["ssb", "sbb"],
    "a straight has five ranks": ["3456"],
    "runs have no gap": ["34568", "3355", "333555"],
    "runs go from 3 to A": ["JQKA2", "A2345", "23456", "AA22", "22ss", "AAA222", "AAA222 34"],
    "runs are even": ["334567", "33445"],
    "one wing per triple": ["333 45", "333444 5", "333444 567", "333444 556677"],
    "wings are all singles or all pairs": ["333444 556", "333444 5567"],
    "wings hold no rank of the body": ["333444 35", "333444 34", "333444 3355"],
    "pair wings differ in rank": ["333444 6666"],
    "single wings hold no four of a rank": ["333444555666 8888"],
    "nor a triple that lengthens the run": ["444555666777 888 J", "444555666777 333 J"],
    "nor both jokers": ["333444 sb", "333444555 ssb"],
    "a bomb carries nothing": ["3333 4", "3333 45", "3333 4455", "5TK 3", "ssbb 3"],
    "bombs make no run": ["33334444", "55TTKK"],
}


@pytest.mark.parametrize("why", NO_PLAYS)
def test_what_is_no_play(why):
    assert [text for text in NO_PLAYS[why] if read(text)] == []


@pytest.mark.parametrize(
    "rising",
    [
        list("3456789TJQKA2sb"),
        ["33", "AA", "22", "ss", "bb"],
        ["333", "AAA", "222"],
        ["34567", "45678", "TJQKA"],
        ["3344", "4455", "KKAA"],
        ["333 b", "444 5", "222 3"],
        ["333444 AA22", "444555 3366"],
        BOMBS,
    ],
    ids=lambda rising: rising[0],
)
def test_each_beats_those_before_it_and_no_others(rising):
    for low, high in combinations(rising, 2):
        assert (refusal(high, low), refusal(low, high)) == (None, "not_higher"), (low, high)
    assert {refusal(play, play) for play in rising} == {"not_higher"}


@pytest.mark.parametrize(
    ("play", "over", "code"),
    [
        ("44", "3", "other_shape"),
        ("456789", "34567", "other_shape"),
        ("445566", "3344", "other_shape"),
        ("444", "333 5", "other_shape"),
        ("444 55", "333 5", "other_shape"),
        ("444555", "334455", "other_shape"),
        ("777888999TTT", "333444555 JQK", "other_shape"),
        ("333 b", "333 4", "not_higher"),
        ("=3s", "=3d", "not_higher"),
        ("=5s 10s Kh", "=5d 10d Kc", "not_higher"),
    ],
)
def test_what_does_not_beat(play, over, code):
    assert refusal(play, over) == code


@pytest.mark.parametrize("play", ["b", "bb", "222 bb", "3456789TJQKA", "QQQKKKAAA"])
def test_any_bomb_beats_any_ordinary_play(play):
    assert {(refusal(bomb, play), refusal(play, bomb)) for bomb in BOMBS} == {(None, "needs_bomb")}


def test_a_play_is_laid_out_body_first():
    laid = in_reading_order(read("K 888 3 777"), cards("K 888 3 777"))
    assert "".join(letters([card]) for card in laid) == "7778883K"
