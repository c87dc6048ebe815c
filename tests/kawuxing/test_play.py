"""The deal, claims, wins, the last tile and the turn of the dealer."""

from collections import Counter

import msgspec
import pytest

from paizhuo import InputError, Setup, Table
from paizhuo.core.tiles import parse_tiles
from tests.kawuxing.scenario import FIVE_STAR, PLAIN, TRIPLETS, Scenario, fixed_deal
from tests.kawuxing.shorthand import format_tiles

OTHER_FIVE_STAR = "234567p789s46s66z"


def test_the_set_is_four_each_of_dots_bamboo_and_dragons():
    table = Table(Setup.of("kawuxing"))
    kinds = parse_tiles("123456789p123456789s567z")
    assert Counter(table.game.deck(table.rules)) == dict.fromkeys(kinds, 4)


def test_each_seat_gets_thirteen_and_the_dealer_draws_first():
    hand = Scenario(PLAIN, FIVE_STAR, OTHER_FIVE_STAR, draws="6z", dealer=1)
    assert hand.asked == [1]
    held = [format_tiles(hand.view(seat).me.tiles) for seat in range(3)]
    assert held == ["123456789p2399s", "123789p12346s677z", "234567p46789s66z"]
    assert hand.view().wall == 84 - 39 - 1


def test_play_runs_anticlockwise():
    hand = Scenario(draws="123p", dealer=2).play("2 discard 1p, 0 discard 2p, 1 discard 3p")
    assert hand.asked == [2]


def test_a_discard_is_never_chowed():
    hand = Scenario("", "46p", draws="5p9s").play("0 discard 5p")
    assert (hand.asked, hand.view(1).drawn) == ([1], "9s")


def test_after_a_pung_comes_a_discard_and_play_goes_on_from_there():
    hand = Scenario("", "", "55p1111s9s", draws="5p").play("0 discard 5p")
    assert hand.can(2) == {"pung", "pass"}
    hand.play("2 pung")
    assert hand.view().players[0].discards == ()
    assert hand.refusal("2 kong 1s") == "after_pung"
    assert hand.play("2 discard 9s").asked == [0]


def test_a_pung_that_completes_the_hand_is_no_self_draw():
    hand = Scenario("", "123456789p22s99s", draws="2s").play("0 discard 2s, 1 pung")
    assert hand.refusal("1 win") == "after_pung"


@pytest.mark.parametrize("claim", ["pung", "kong 5s"])
@pytest.mark.parametrize("order", ["1 {}, 2 win", "2 win, 1 {}"])
def test_one_seats_claim_never_erases_anothers_win(order, claim):
    hand = Scenario("", "555s", FIVE_STAR, draws="5s").play("0 discard 5s")
    assert hand.play(order.format(claim)).scores == (-2, 0, 2)
    assert hand.view().players[1].melds == ()


@pytest.mark.parametrize("order", ["1 pung, 2 pass", "2 pass, 1 pung"])
def test_the_pung_stands_when_the_win_is_declined(order):
    hand = Scenario("", "55s", FIVE_STAR, draws="5s").play("0 discard 5s").play(order)
    assert [meld.tile for meld in hand.view().players[1].melds] == ["5s"]


@pytest.mark.parametrize("order", ["1 win, 2 win", "2 win, 1 win"])
def test_both_opponents_may_win_on_one_tile_and_the_payer_deals_next(order):
    hand = Scenario("", FIVE_STAR, OTHER_FIVE_STAR, draws="9s5s", dealer=2)
    hand.play("2 discard 9s, 0 discard 5s").play(order)
    assert (hand.scores, hand.next_dealer) == ((-4, 2, 2), 0)


def test_on_a_self_draw_both_pay_in_full_and_the_winner_deals_next():
    hand = Scenario("", FIVE_STAR, draws="9s5s").play("0 discard 9s, 1 win")
    assert (hand.scores, hand.next_dealer) == ((-2, 4, -2), 1)


def test_on_a_discard_its_player_alone_pays_and_the_winner_deals_next():
    hand = Scenario("", "", FIVE_STAR, draws="5s").play("0 discard 5s, 2 win")
    assert (hand.scores, hand.next_dealer) == ((-2, 0, 2), 2)


def test_an_incomplete_hand_does_not_win():
    assert Scenario(PLAIN, draws="5s").refusal("0 win") == "incomplete"


def test_a_plain_hand_wins_only_by_self_draw():
    hand = Scenario("", PLAIN, draws="1s4s").play("0 discard 1s, 1 win")
    assert hand.paid() == [(2, 1, 1), (0, 1, 1)]


def test_a_declined_tile_cannot_be_won_on_before_ones_own_next_discard():
    hand = Scenario("", "", FIVE_STAR, draws="5s5s9s5s")
    hand.play("0 discard 5s, 2 pass, 1 discard 5s")
    assert hand.view(2).drawn == "9s"
    assert hand.play("2 discard 9s, 0 discard 5s, 2 win").scores == (-2, 0, 2)


def test_declining_bars_that_kind_only():
    hand = Scenario("", "", TRIPLETS, draws="8s5z")
    assert hand.play("0 discard 8s, 2 pass, 1 discard 5z, 2 win").scores == (0, -2, 2)


def test_a_declined_tile_can_still_be_punged():
    hand = Scenario("", "", TRIPLETS, draws="8s8s").play("0 discard 8s, 2 pass, 1 discard 8s")
    assert hand.can(2) == {"pung", "pass"}
    assert hand.refusal("2 win") == "declined"


def test_declining_does_not_bar_a_self_draw():
    hand = Scenario("", FIVE_STAR, draws="5s5s").play("0 discard 5s, 1 pass, 1 win")
    assert hand.scores == (-2, 4, -2)


def test_passing_a_tile_that_could_not_be_won_on_declines_nothing():
    hand = Scenario("", "123789p345678s1s", "123456789p22s99s", draws="2s2s")
    assert hand.play("0 discard 2s").refusal("2 win") == "too_plain"
    assert hand.play("2 pass, 1 show 2s, 2 win").scores == (0, -2, 2)


def test_the_last_tile_may_be_won_on():
    hand = Scenario("", "", FIVE_STAR, replacements="5s").idle(until_wall=0)
    assert hand.play("2 win").scores == (-2, -2, 4)


def test_whoever_draws_the_last_tile_cannot_kong():
    hand = Scenario("", "", "777z", replacements="7z").idle(until_wall=0)
    assert hand.refusal("2 kong 7z") == "wall_empty"


@pytest.mark.parametrize("held", ["77z", "777z"])
def test_the_last_discard_cannot_be_punged_or_konged(held):
    hand = Scenario(held, replacements="7z").idle(until_wall=0).play("2 discard 7z")
    assert hand.scores == (0, 0, 0)


def test_the_last_discard_can_be_won_on():
    hand = Scenario(TRIPLETS, replacements="8s").idle(until_wall=0).play("2 discard 8s")
    assert hand.can(0) == {"win", "pass"}
    assert hand.play("0 win").scores == (2, 0, -2)


def test_a_kong_is_allowed_while_one_tile_is_left():
    hand = Scenario("", "777z", replacements="1p7z").idle(until_wall=1).play("1 kong 7z")
    assert (hand.view(1).drawn, hand.view().wall) == ("1p", 0)


def test_after_a_drawn_hand_the_dealer_stays():
    hand = Scenario(dealer=1).idle()
    assert (hand.scores, hand.next_dealer) == ((0, 0, 0), 1)
    assert sum(len(player.discards) for player in hand.view().players) == 45


def test_the_first_dealer_is_random():
    tables = [Table(Setup.of("kawuxing"), seed) for seed in range(20)]
    for table in tables:
        table.start_hand()
    assert {table.view(None).dealer for table in tables} == {0, 1, 2}


def test_the_next_hand_is_dealt_by_the_winner_and_nobody_else():
    table = Scenario("", "", FIVE_STAR, draws="5s").play("0 discard 5s, 2 win").table
    with pytest.raises(InputError, match="seat 2 starts"):
        table.start_hand(fixed_deal(dealer=0))
    table.start_hand()
    assert table.view(None).dealer == 2


def test_a_match_is_eight_hands():
    hand = Scenario(PLAIN, draws="1s").play("0 win")
    for _ in range(7):
        assert not hand.table.match_over
        hand.deal(PLAIN, draws="1s").play("0 win")
    assert (hand.table.match_over, hand.table.totals) == (True, (16, -8, -8))
    with pytest.raises(InputError, match="no new hand"):
        hand.table.start_hand()


def test_nothing_carries_over_into_the_next_hand():
    rules = {"piao": True, "horse": "self_draw"}
    hand = Scenario("456p345s7777z55s1p", "", TRIPLETS, draws="2p8s", replacements="8s", **rules)
    hand.play("0 stake 3, 1 stake 2, 2 stake 1, 0 kong 7z, 0 show 8s, 2 pass")
    assert hand.view(2).declined == ("8s",)
    assert hand.view().first_shown == 0
    hand.play("1 discard 8s, 2 pass").idle()
    next_hand = {"draws": "1s", "dealer": hand.next_dealer}
    hand.deal(PLAIN, **next_hand)
    assert hand.table.state == Scenario(PLAIN, **next_hand, **rules).table.state


@pytest.mark.parametrize("watcher", [2, None])
@pytest.mark.parametrize("claimant", ["55s", "555s", FIVE_STAR])
def test_a_bystander_cannot_tell_that_another_seat_could_claim(claimant, watcher):
    def sent(second_seat, script):
        hands = ("124578p1247s567z", second_seat, "134679p1368s567z")
        return msgspec.json.encode(Scenario(*hands, draws="5s9s9s").play(script).sent[watcher])

    could = sent(claimant, "0 discard 5s, 1 pass, 1 discard 9s")
    assert could == sent("", "0 discard 5s, 1 discard 9s")


def test_a_drawn_tile_is_told_to_its_seat_alone():
    sent = Scenario(draws="7z").sent
    told = {watcher: updates[-1].events[0].private for watcher, updates in sent.items()}
    assert told == {0: ("7z",), 1: (), 2: (), None: ()}
