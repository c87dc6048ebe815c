"""What each preset allows, the order of bombs, and advice about chains."""

from itertools import combinations

import pytest

from paizhuo.core.cards import PACK
from paizhuo.games.climbing.advice import gathered_bombs, hints
from paizhuo.games.climbing.plays import beats, read_play
from paizhuo.games.climbing.search import plays_in
from tests.climbing.shorthand import cards, letters
from tests.doudizhu.scenario import LADDERS

CLASSIC, SEVEN_STAR = LADDERS["classic"], LADDERS["seven_star"]


def chain(stars, ranks):
    return "".join(rank * stars for rank in ranks)


@pytest.mark.parametrize(
    ("plays", "classic", "seven_star"),
    [
        ("b 22 222 34567 334455 333444 33344 3334445566 2222", True, True),
        ("3334 33344456 33344455 333345 333344 3333b4 33334455 sb", True, False),
        ("33334444 KKKKAAAA", False, True),
        ("3344 3456 JQKA2 5TK 33334 3333445 3333sb 333444sb 333sb", False, False),
        ("AAAA2222 33335555 333344445566", False, False),
    ],
)
def test_what_each_preset_allows(plays, classic, seven_star):
    for play in plays.split():
        allowed = [bool(read_play(ladder, cards(play))) for ladder in (CLASSIC, SEVEN_STAR)]
        assert allowed == [classic, seven_star], play


@pytest.mark.parametrize("play", ["3333 44444", "33333 44", "ssb", chain(7, "A2"), chain(7, "35")])
def test_what_two_decks_do_not_make_a_play(play):
    assert read_play(SEVEN_STAR, cards(play)) is None


CHAINS = [(4, "3"), (4, "2"), (5, "3"), (7, "2"), (4, "34"), (4, "KA"), (8, "3"), (8, "2")]
CHAINS += [(5, "34"), (4, "QKA"), (6, "34"), (7, "34"), (7, "KA"), (5, "345"), (4, "JQKA")]
CHAINS += [(8, "34"), (7, "345"), (7, "3456"), (8, "JQKA")]


@pytest.mark.parametrize(
    ("ladder", "rising"),
    [
        (CLASSIC, ["3333 A2", "4444 35", "2222 34", "3333", "2222", "sb"]),
        (SEVEN_STAR, ["bb", *(chain(*each) for each in CHAINS), "ssbb"]),
    ],
)
def test_each_beats_only_those_before_it(ladder, rising):
    plays = [read_play(ladder, cards(text)) for text in rising]
    for low, high in combinations(plays, 2):
        assert (beats(high, low), beats(low, high), beats(low, low)) == (True, False, False)


def test_classic_has_27471_plays_and_each_reads_back_as_itself():
    plays = [(play, laid) for play, laid in plays_in(CLASSIC, PACK, None) if len(laid) <= 20]
    assert len(plays) == len({letters(laid) for _, laid in plays}) == 27_471
    assert [laid for play, laid in plays if read_play(CLASSIC, laid) != play] == []


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        (chain(7, "345") + "9", chain(7, "345")),
        ("3333 44444", "33334444"),
        ("3333 444444", "444444 3333"),
        ("3333 4444 555555 666666", "555555666666 33334444"),
        ("3333 5555", "5555 3333"),
        ("KKKK AAAA 2222 ssbb", "ssbb KKKKAAAA 2222"),
    ],
)
def test_chains_are_gathered_unless_that_wastes_a_bigger_bomb(hand, expected):
    gathered = gathered_bombs(SEVEN_STAR, cards(hand))
    assert [letters(bomb) for _, bomb in gathered] == expected.split()


def test_a_whole_chain_is_hinted_before_one_of_its_links():
    found = hints(SEVEN_STAR, cards("5555 6666 9"), read_play(SEVEN_STAR, cards("3333")))
    assert [letters(hint) for hint in found] == ["55556666", "5555", "6666"]
