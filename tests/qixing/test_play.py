"""The deal, the exchange, turns, wins and the end of a hand."""

from collections import Counter
from random import Random

import pytest

from paizhuo import Setup
from paizhuo.games import GAMES
from paizhuo.games.qixing.rules import Rules
from tests.qixing.scenario import Scenario

# Each waits on a 7 or a joker, and is then worth 4, 10 and 2.
RUN = "As 2h 3d 4c 5s 6h 8d"
RUN_AND_TRIPLE = "3s 4h 5d 6c Qs Qh Qd"
PAIRS = "4s 4d 5h 5c 6s 6d 7h"
GIFTS = ("As Ah", "2s 2h", "3s 3h", "SJ BJ")


def test_four_players_get_seven_of_110_cards_and_the_dealer_draws_first():
    hand = Scenario(dealer=2, draws="BJ")
    deck = Counter(hand.table.record.hands[0].deal.cards)
    assert (deck.total(), deck.pop("SJ"), deck.pop("BJ"), set(deck.values())) == (110, 3, 3, {2})
    assert [player.hidden for player in hand.view().players] == [7, 7, 8, 7]
    assert (hand.asked, hand.view(2).drawn, hand.view().stock) == ([2], "BJ", 81)


def test_the_dealer_and_the_direction_are_drawn():
    deals = [GAMES["qixing"].deal(Rules(), Random(seed), None) for seed in range(30)]
    assert {deal.first for deal in deals} == {0, 1, 2, 3}
    assert {deal.lots for deal in deals} == {(0,), (1,), (2,)}


def test_by_default_a_match_is_four_hands_with_the_exchange():
    assert (Setup.of("qixing").hands, Rules().exchange) == (4, True)


@pytest.mark.parametrize(
    ("direction", "givers"),
    [("anticlockwise", (3, 0, 1, 2)), ("across", (2, 3, 0, 1)), ("clockwise", (1, 2, 3, 0))],
)
def test_two_cards_jokers_too_move_in_the_drawn_direction(direction, givers):
    hand = Scenario(*GIFTS, draws="9c", direction=direction, exchange=True)
    before = [hand.hand(seat) for seat in range(4)]
    before[0]["9c"] += 1
    hand.play("2 exchange 3s 3h, 0 exchange As Ah, 3 exchange SJ BJ, 1 exchange 2s 2h")
    for seat, giver in enumerate(givers):
        given, received = Counter(GIFTS[seat].split()), Counter(GIFTS[giver].split())
        assert hand.hand(seat) == before[seat] - given + received
    assert hand.asked == [0]


def test_all_choose_at_once_and_unseen():
    hand = Scenario(*GIFTS, exchange=True)
    before = hand.view(2)
    assert (hand.asked, before.direction) == ([0, 1, 2, 3], None)
    hand.play("0 exchange As Ah, 1 exchange 2s 2h, 3 exchange SJ BJ")
    assert (hand.asked, hand.view(2)) == ([2], before)


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        ("exchange As", "two_cards"),
        ("exchange As Ah 2c", "two_cards"),
        ("exchange As As", "not_held"),
        ("discard As", "not_now"),
        ("pass", "not_now"),
    ],
)
def test_the_exchange_takes_two_held_cards(move, refusal):
    assert Scenario("As Ah 2c", exchange=True).refusal(f"0 {move}") == refusal


def test_turns_go_anticlockwise_and_a_joker_may_be_discarded():
    hand = Scenario(dealer=3, draws="Kh 9c BJ").play("3 discard Kh, 0 discard 9c, 1 discard BJ")
    assert [player.discards for player in hand.view().players] == [("9c",), ("BJ",), (), ("Kh",)]
    assert hand.asked == [2]


def test_a_discard_cannot_be_claimed_for_a_triple_or_a_run():
    hand = Scenario("", "", "9s 9h", "7s 8h", draws="9c").play("0 discard 9c")
    assert (hand.asked, hand.view().phase) == ([1], "turn")


def test_all_three_pay_a_self_draw():
    assert Scenario(RUN, draws="7s").play("0 win").paid() == [(1, 0, 4), (2, 0, 4), (3, 0, 4)]


@pytest.mark.parametrize("card", ["7s", "BJ"])
def test_the_discarder_pays_and_the_seat_after_the_winner_draws(card):
    hand = Scenario("", "", RUN, draws=card).play(f"0 discard {card}, 2 win")
    assert (hand.paid(), hand.asked) == ([(0, 2, 4)], [3])
    assert hand.view().players[0].discards == ()


def test_a_card_that_does_not_win_is_refused_with_the_reason():
    assert Scenario(RUN, draws="Ks").refusal("0 win") == "incomplete"
    assert Scenario("3s 3h 3d 9s 9h 9c SJ", draws="Kd").refusal("0 win") == "jokers_pair"


def test_only_a_joker_wins_where_a_joker_waits_for_its_pair():
    hand = Scenario("", "", "", "3s 3h 3d 9s 9h 9c SJ", draws="Kd BJ")
    assert hand.play("0 discard Kd, 1 discard BJ, 3 win").paid() == [(1, 3, 2 * 32)]


def test_several_win_on_one_card_and_the_seat_after_the_last_draws():
    hand = Scenario(RUN, "", "", RUN_AND_TRIPLE, dealer=2, draws="7s").play("2 discard 7s, 0 win")
    assert (hand.asked, hand.paid()) == ([3], [])
    hand.play("3 win")
    assert (hand.paid(), hand.asked) == ([(2, 3, 10), (2, 0, 4)], [1])


def test_three_win_on_one_card():
    hand = Scenario("", RUN, RUN_AND_TRIPLE, PAIRS, draws="7s Kh")
    hand.play("0 discard 7s, 3 win, 1 win, 2 win")
    assert (hand.paid(), hand.asked) == ([(0, 1, 4), (0, 2, 10), (0, 3, 2)], [0])


def test_any_win_may_be_declined_before_the_first():
    hand = Scenario(RUN, draws="7s 7h 7d").play("0 discard 7s, 1 discard 7h, 0 pass")
    assert hand.play("2 discard 7d, 0 win").paid() == [(2, 0, 4)]


def test_the_winning_card_is_set_aside_and_the_frozen_hand_stays_hidden():
    hand = Scenario(RUN, draws="7s").play("0 win")
    seen = hand.view(1).players[0]
    assert hand.hand(0) == Counter(RUN.split())
    assert (seen.frozen, seen.cards, seen.hidden) == (True, (), 7)
    assert [(win.seat, win.card) for win in hand.view(1).wins] == [(0, "7s")]


def test_a_frozen_hand_discards_what_it_draws_and_still_pays():
    hand = Scenario(RUN, "", "9s 9h 9d Js Jh Jd Ks", draws="7s 2c 2c 2d Kh")
    hand.play("0 win, 1 discard 2c, 2 discard 2c, 3 discard 2d, 2 win")
    assert (hand.paid("win_discard"), hand.hand(0)) == ([(0, 2, 2)], Counter(RUN.split()))


def test_after_the_first_win_every_win_is_taken():
    hand = Scenario(RUN, draws="7s 7h 2c 2c 2d BJ").play("0 win, 1 discard 7h")
    assert hand.paid("win_discard") == [(1, 0, 4)]
    hand.play("1 discard 2c, 2 discard 2c, 3 discard 2d")
    assert ([win.card for win in hand.view().wins], hand.asked) == (["7s", "7h", "BJ"], [1])
    assert hand.paid("win_draw") == [(1, 0, 4), (2, 0, 4), (3, 0, 4)] * 2


def test_the_hand_ends_when_a_draw_is_due_from_an_empty_stock():
    hand = Scenario(draws="Kh 9c").leave_in_stock(1).play("0 discard Kh, 1 discard 9c")
    assert (hand.scores, hand.outcome.winners, hand.outcome.next_first) == ((0,) * 4, (), None)


def test_the_last_discard_can_be_won_on_and_those_who_gained_most_are_the_winners():
    hand = Scenario("", RUN, RUN_AND_TRIPLE, draws="7s").leave_in_stock(0)
    hand.play("0 discard 7s, 1 win, 2 win")
    assert (hand.scores, hand.outcome.winners) == ((-14, 4, 10, 0), (2,))
    assert Counter(hand.view().players[1].cards) == Counter(RUN.split())


def test_without_blood_flow_the_first_winning_card_ends_the_hand():
    hand = Scenario("", RUN, RUN, draws="7s", blood_flow=False).play("0 discard 7s, 1 win, 2 win")
    assert (hand.scores, hand.outcome.winners) == ((-8, 4, 4, 0), (1, 2))
