"""Hand plans, odds and shortlists under several ladders."""

from random import Random

import pytest

from paizhuo.bots.climbing.odds import Odds, chance_of_at_least
from paizhuo.bots.climbing.planning import Planner
from paizhuo.bots.climbing.shortlist import shortlist
from paizhuo.core.cards import PACK, parse_cards
from paizhuo.core.multiset import without
from paizhuo.games.climbing.plays import Ladder, read_play
from paizhuo.games.climbing.search import plays_in
from paizhuo.games.climbing.trick import Move
from paizhuo.games.climbing.turns import ClimbingView

CLASSIC = Ladder(decks=1, shortest_pair_run=3, wings=(1, 2), four_with_two=True)
CHAINS = Ladder(decks=2, shortest_pair_run=3, wings=(2,), chains=True)
POINTS = Ladder(decks=2, shortest_pair_run=2, wings=(1, 2), five_ten_king="by_suit")
BARE = Ladder(decks=2, straights=False, shortest_pair_run=3, wings=())


def few_plays_big_bombs(play):
    return play.size**2 if play.is_bomb else play.rank / 100 - 1


def play_of(text, ladder=CLASSIC):
    return read_play(ladder, parse_cards(text))


def view_with(hand, cards_left, ladder=CLASSIC, tricks=()):
    return ClimbingView(
        ladder=ladder,
        seat=0,
        asked=True,
        turn=0,
        hand=parse_cards(hand),
        cards_left=cards_left,
        trick=(),
        tricks=tricks,
        open_hands=(),
    )


@pytest.mark.parametrize(
    ("ladder", "plays"),
    [
        (CLASSIC, ["3s 4s 5s 6s 7s", "5h 6h 7h 8h 9h"]),
        (CLASSIC, ["3s 4s 5s 6s 7s", "8s 8h 8c 8d", "SJ BJ"]),
        (CLASSIC, ["8s 8h 8c 9s 9h 9c 3s 5s", "2s"]),
        (CHAINS, ["8s 8h 8c 4s 4h", "3s"]),
        (CHAINS, ["8s 8h 8c 8d 9s 9h 9c 9d", "3s"]),
        (POINTS, ["5s 10h Kd", "3s 3h 4s 4h"]),
        (BARE, ["3s", "4s", "5s", "6s", "7s 7h 7c"]),
    ],
)
def test_a_hand_splits_into_its_best_plays(ladder, plays):
    plan = Planner(ladder, few_plays_big_bombs).plan(parse_cards(" ".join(plays)))
    assert sorted(plan.plays) == sorted(play_of(text, ladder) for text in plays)


@pytest.mark.parametrize("ladder", [CLASSIC, CHAINS, POINTS, BARE])
def test_a_plan_uses_every_card_once(ladder):
    rng = Random(1)
    for size in range(34):
        hand = rng.sample(PACK * ladder.decks, size)
        plan = Planner(ladder, few_plays_big_bombs).plan(hand)
        assert sum(play.size for play in plan.plays) == size


def test_the_chance_of_a_draw():
    assert chance_of_at_least(1, copies=2, drawn=2, among=4) == pytest.approx(5 / 6)
    assert chance_of_at_least(3, copies=2, drawn=4, among=4) == 0


def test_higher_plays_hold_more_often():
    odds = Odds(view_with("3s 9s 2s BJ", (4, 10, 10)), side=[0])
    holds = [odds.holds(play_of(card), [1, 2], bombing=0) for card in ("3s", "9s", "2s", "BJ")]
    assert holds == sorted(set(holds))
    assert odds.holds(play_of("BJ"), [1, 2]) < holds[-1] == 1


def test_a_short_hand_cannot_answer_a_long_play():
    assert Odds(view_with("3s 3h", (2, 1, 10)), side=[0]).holds(play_of("3s 3h"), [1]) == 1


def test_played_cards_are_counted():
    gone = ((Move(1, ("BJ",), play_of("BJ")),),)
    assert Odds(view_with("SJ", (1, 9, 9), tricks=gone), side=[0]).follows(1, play_of("SJ")) == 0


def test_a_pass_tells_only_when_it_lets_a_rival_by():
    passed = ((Move(0, ("9s",), play_of("9s")), Move(1), Move(2)),)
    odds = Odds(view_with("Js", (1, 9, 9), tricks=passed), side=[0, 2])
    assert odds.follows(1, play_of("Js")) < odds.follows(2, play_of("Js"))


def test_a_chain_is_harder_to_beat_than_its_link():
    hand = "8s 8h 8c 8d 9s 9h 9c 9d"
    odds = Odds(view_with(hand, (8, 25, 25, 25), CHAINS), side=[0])
    link = without(parse_cards(hand), parse_cards("8s 8h 8c 8d"))
    assert 0 < odds.bombs(1, play_of(hand, CHAINS)) < odds.bombs(1, read_play(CHAINS, link))


def test_the_shortlist_has_every_body_and_the_cheapest_wings():
    view = view_with("3s 4s 4h 6s 8s 8h 8c Js As 2s", (10, 9, 9))
    listed, every = shortlist(view), list(plays_in(CLASSIC, view.hand, None))
    assert set(listed) < set(every)
    assert dict(listed).keys() == dict(every).keys()
    assert parse_cards("8s 8h 8c 3s") in [cards for _, cards in listed]
