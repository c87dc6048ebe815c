"""From the deal to the landlord's first lead."""

import pytest

from paizhuo.core.cards import parse_cards
from tests.doudizhu.scenario import Scenario

pytestmark = pytest.mark.parametrize("preset", ["seven_star", "classic"])
DEALT = {"seven_star": (25, 25, 25, 25), "classic": (17, 17, 17)}
KITTY = {"seven_star": "3d 3d 4d 4d 5d 5d BJ BJ", "classic": "3d 4d BJ"}


def nobody_bids(hand):
    for _ in range(hand.table.seats):
        hand.play(f"{hand.asked[0]} pass")
    return hand


def test_each_bids_once_and_higher_and_the_highest_leads(preset):
    hand = Scenario(first=1, preset=preset)
    assert hand.can(1) == {"bid 1", "bid 2", "bid 3", "pass"}
    assert hand.play("1 bid 1").can(2) == {"bid 2", "bid 3", "pass"}
    hand.play("2 bid 2, 3 pass" if preset == "seven_star" else "2 bid 2")
    assert hand.can(0) == {"bid 3", "pass"}
    assert hand.refusal("0 bid 2") == hand.refusal("0 bid 1") == "bid_too_low"
    view = hand.play("0 pass").view()
    assert (view.landlord, view.bid, hand.asked) == (2, 2, [2])


def test_a_three_ends_the_bidding(preset):
    hand = Scenario(preset=preset).play("0 bid 1, 1 bid 3")
    assert (hand.view().landlord, hand.view().bid, hand.asked) == (1, 3, [1])
    assert (hand.refusal("1 bid 3"), hand.refusal("1 pass")) == ("not_now", "must_lead")


def test_only_a_bid_or_a_pass_will_do(preset):
    hand = Scenario("3s", preset=preset)
    moves = ["0 bid 0", "0 bid 4", "0 bid", "0 bid 3s 1", "0 play 3s"]
    assert {hand.refusal(move) for move in moves} == {"not_now"}
    assert hand.refusal("1 bid 1") == "not_asked"


def test_when_all_pass_there_are_new_cards_and_a_newly_drawn_first_bidder(preset):
    hand = Scenario(preset=preset)
    before = hand.view(0).hand
    view = nobody_bids(hand).view(0)
    assert view.hand != before
    assert (view.cards_left, view.bids, view.kitty, hand.asked) == (DEALT[preset], (), (), [1])
    assert hand.bid(2).view().landlord == 1


def test_the_first_bidder_of_the_third_deal_must_take_it_at_one(preset):
    hand = nobody_bids(nobody_bids(Scenario(preset=preset)))
    assert (hand.view().landlord, hand.asked) == (None, [2])
    view = nobody_bids(hand).view()
    assert (view.landlord, view.bid, hand.asked) == (2, 1, [2])


def test_a_bid_in_the_third_deal_counts_as_usual(preset):
    hand = nobody_bids(nobody_bids(Scenario(preset=preset))).play("2 pass")
    (bidder,) = hand.asked
    assert (hand.bid(1).view().landlord, hand.view().bid) == (bidder, 1)


def test_the_kitty_is_hidden_until_the_landlord_takes_it_in_front_of_all(preset):
    hand, kitty = Scenario(kitty=KITTY[preset], preset=preset), parse_cards(KITTY[preset])
    before = hand.view(0).hand
    assert hand.view().cards_left == DEALT[preset]
    assert not any("BJ" in repr(updates) for updates in hand.sent.values())
    hand.play("0 bid 3")
    assert {hand.view(watcher).kitty for watcher in hand.sent} == {kitty}
    assert sorted(hand.view(0).hand) == sorted(before + kitty)
