"""Showing 亮倒, and the drawn hand 荒庄."""

import pytest

from tests.kawuxing.scenario import FIVE_STAR, PLAIN, PURE, TRIPLETS, Scenario
from tests.kawuxing.shorthand import format_tiles


def seen_of(hand, seat):
    player = hand.view().players[seat]
    return format_tiles(player.tiles), player.hidden, format_tiles(player.showing.waits)


def test_showing_and_its_discard_are_one_action():
    hand = Scenario(PLAIN, draws="7z")
    before = len(hand.sent[1])
    update = hand.play("0 show 7z").sent[1][before]
    assert [event.kind for event in update.events] == ["show", "discard"]
    assert update.view.players[0].discards == ("7z",)
    assert seen_of(hand, 0) == ("123456789p2399s", 0, "14s")
    assert hand.asked == [1]


def test_only_a_discard_that_leaves_a_wait_can_show():
    hand = Scenario(PLAIN, draws="7z")
    assert {action for action in hand.can(0) if "show" in action} == {"show 7z"}
    assert hand.refusal("0 show 1p") == "not_ready"
    assert hand.refusal("0 show") == "not_now"


def test_a_tile_held_four_times_is_no_wait():
    assert Scenario("1111p123456789s", draws="7z").refusal("0 show 7z") == "not_ready"


def test_declared_sets_count_towards_the_four_held():
    hand = Scenario("", "555p46p123789s77z", draws="5p").play("0 discard 5p, 1 kong 5p")
    assert hand.refusal(f"1 show {hand.view(1).drawn}") == "not_ready"


def test_a_hand_may_show_after_a_pung():
    hand = Scenario("", "77z123456p23s99s5z", draws="7z").play("0 discard 7z, 1 pung, 1 show 5z")
    assert seen_of(hand, 1) == ("123456p2399s", 0, "14s")


@pytest.mark.parametrize(
    ("tiles", "seen"),
    [
        ("777z123456p23s99s", ("123456p2399s", 3, "14s")),
        (TRIPLETS, ("88s55z", 9, "8s5z")),
        ("123456789p3334s", ("123456789p3334s", 0, "245s")),
        ("1122p3344s55z777z", ("1122p3344s55777z", 0, "7z")),
    ],
)
def test_triplets_that_could_be_konged_without_changing_the_waits_stay_face_down(tiles, seen):
    assert seen_of(Scenario(tiles, draws="6z").play("0 show 6z"), 0) == seen


def test_showing_counts_already_when_its_own_discard_is_won_on():
    hand = Scenario(FIVE_STAR, PLAIN, draws="4s").play("0 show 4s, 1 win")
    assert hand.scores == (-2, 2, 0)


def test_a_shown_hand_discards_each_drawn_tile_unasked():
    hand = Scenario(PLAIN, draws="7z567z").play("0 show 7z, 1 discard 5z, 2 discard 6z")
    assert (hand.asked, hand.view().players[0].discards) == ([1], ("7z", "7z"))


def test_a_shown_hand_cannot_pung():
    hand = Scenario(PLAIN, draws="7z9s").play("0 show 7z, 1 discard 9s")
    assert (hand.asked, hand.view().players[0].melds) == ([2], ())


def test_a_shown_hand_takes_a_discard_unasked_and_for_double():
    assert Scenario(PLAIN, draws="7z1s").play("0 show 7z, 1 discard 1s").scores == (2, -2, 0)


def test_a_shown_hand_takes_a_self_draw_unasked_and_for_double():
    hand = Scenario(PLAIN, draws="756z1s").play("0 show 7z, 1 discard 5z, 2 discard 6z")
    assert hand.scores == (4, -2, -2)


def test_only_the_payer_who_has_shown_pays_double():
    assert Scenario(PLAIN, FIVE_STAR, draws="6z5s").play("0 show 6z, 1 win").scores == (-4, 6, -2)


def test_nobody_is_asked_to_pung_a_tile_that_a_shown_hand_wins_on():
    hand = Scenario(PLAIN, "", "11s", draws="7z1s").play("0 show 7z, 1 discard 1s")
    assert hand.scores == (2, -2, 0)


@pytest.mark.parametrize(("answer", "scores"), [("win", (4, -6, 2)), ("pass", (4, -4, 0))])
def test_another_win_is_still_asked_for_beside_a_shown_hands(answer, scores):
    hand = Scenario(FIVE_STAR, "", "234567p789s46s55z", draws="6z5s")
    assert hand.play(f"0 show 6z, 1 discard 5s, 2 {answer}").scores == scores


def test_a_shown_hand_may_kong_a_discard_where_the_waits_stay():
    hand = Scenario("777z123456p23s99s", draws="67z", replacements="1s")
    hand.play("0 show 6z, 1 discard 7z")
    assert hand.can(0) == {"kong 7z", "pass"}
    assert hand.play("0 kong 7z").paid() == [(1, 0, 2), (1, 0, 4), (2, 0, 4)]


def test_a_shown_hand_may_kong_a_draw_where_the_waits_stay():
    hand = Scenario("777z123456p23s99s", draws="6557z", replacements="6z")
    hand.play("0 show 6z, 1 discard 5z, 2 discard 5z")
    assert hand.can(0) == {"kong 7z", "discard 7z"}
    assert hand.refusal("0 discard 1p") == "hand_shown"
    assert seen_of(hand.play("0 kong 7z"), 0) == ("123456p2399s", 0, "14s")


def test_a_drawn_tile_that_frees_a_shown_hands_kong_joins_the_face_up_tiles():
    hand = Scenario("111123p456789s5z", draws="666z4p", replacements="7z")
    hand.play("0 show 6z, 1 discard 6z, 2 discard 6z, 0 kong 1p")
    assert seen_of(hand, 0) == ("234p456789s5z", 0, "5z")


def test_a_shown_hand_may_add_to_its_pung():
    hand = Scenario("", "77z123456p23s99s5z", draws="7z66z7z", replacements="5z")
    hand.play("0 discard 7z, 1 pung, 1 show 5z, 2 discard 6z, 0 discard 6z, 1 kong 7z")
    assert hand.paid() == [(2, 1, 1), (0, 1, 1)]


def test_a_shown_hand_cannot_kong_where_the_waits_would_change():
    hand = Scenario("123456789p3334s", draws="6z3s").play("0 show 6z, 1 discard 3s")
    assert hand.asked == [2]


def test_a_shown_hand_robs_a_kong_unasked():
    hand = Scenario("55s6z", "123456p34s789s77z", draws="5s99p5s", dealer=2)
    hand.play("2 discard 5s, 0 pung, 0 discard 6z, 1 show 9p, 2 discard 9p, 0 kong 5s")
    assert hand.scores == (-4, 4, 0)


def test_in_a_drawn_hand_each_unready_seat_pays_the_ready_one():
    assert Scenario(PLAIN).idle().scores == (2, -1, -1)


def test_in_a_drawn_hand_ready_seats_pay_each_other_nothing():
    assert Scenario(PLAIN, FIVE_STAR).idle().paid() == [(2, 0, 1), (2, 1, 2)]


def test_the_ready_check_pays_for_the_dearest_wait():
    assert Scenario("123789p34456s77z").idle().scores == (4, -2, -2)


@pytest.mark.parametrize(("cap", "each_pays"), [(8, 8), (16, 16), (None, 16)])
def test_the_ready_check_is_capped(cap, each_pays):
    assert Scenario("555666777z11p22s", cap=cap).idle().paid()[0] == (1, 0, each_pays)


def test_the_ready_check_has_no_event_factor_and_no_addition():
    hand = Scenario("", "", PURE, replacements="7z", cap=None, last_tile=True, count_kan=True)
    hand.idle(until_wall=0).play("2 show 7z")
    assert hand.paid("ready_check") == [(0, 2, 8), (1, 2, 8)]


def test_kong_payments_stand_in_a_drawn_hand():
    assert Scenario("555p", draws="5p").play("0 kong 5p").idle().scores == (4, -2, -2)


def test_in_a_drawn_hand_the_first_to_show_pays_each_opponent_one():
    hand = Scenario("", PLAIN, FIVE_STAR, replacements="56z", ready_check=False)
    assert hand.idle(until_wall=1).play("1 show 6z, 2 show 5z").scores == (1, -2, 1)


def test_the_first_to_show_pays_nothing_extra_when_somebody_wins():
    hand = Scenario(PLAIN, "", FIVE_STAR, draws="6z5s").play("0 show 6z, 1 discard 5s, 2 win")
    assert hand.scores == (0, -2, 2)
