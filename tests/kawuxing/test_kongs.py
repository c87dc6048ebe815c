"""The three kongs, robbing, and chains."""

import pytest

from tests.kawuxing.scenario import FIVE_STAR, Scenario


def about_to_add(second_seat="", **rules):
    """Seat 0 has punged 5s, and a round later draws the fourth."""
    hand = Scenario("55s6z", second_seat, draws="5s99p5s", replacements="8s", dealer=2, **rules)
    hand.play("2 discard 5s")
    if 1 in hand.asked:
        hand.play("1 pass")
    return hand.play("0 pung, 0 discard 6z, 1 discard 9p, 2 discard 9p")


def test_a_direct_kong_costs_the_discarder_two_at_once():
    hand = Scenario("", "", "555p", draws="5p", replacements="9s").play("0 discard 5p")
    assert hand.can(2) == {"kong 5p", "pung", "pass"}
    assert hand.play("2 kong 5p").paid() == [(0, 2, 2)]
    assert hand.table.totals == (-2, 0, 2)


def test_the_replacement_comes_from_the_tail():
    hand = Scenario("555p", draws="5p1s", replacements="9s").play("0 kong 5p")
    assert hand.view(0).drawn == "9s"
    assert hand.play("0 discard 9s").view(1).drawn == "1s"


def test_a_concealed_kong_costs_each_opponent_two_and_its_tile_is_public():
    hand = Scenario("555p", draws="5p").play("0 kong 5p")
    assert hand.paid() == [(1, 0, 2), (2, 0, 2)]
    assert [(m.kind, m.tile) for m in hand.view(1).players[0].melds] == [("concealed_kong", "5p")]


def test_a_concealed_kong_can_wait_for_any_own_draw():
    hand = Scenario("5555p", draws="1234s").play("0 discard 1s, 1 discard 2s, 2 discard 3s")
    assert "kong 5p" in hand.can(0)


def test_the_added_kong_is_offered_and_costs_each_opponent_one():
    hand = about_to_add()
    assert "kong 5s" in hand.can(0)
    assert hand.play("0 kong 5s").paid() == [(1, 0, 1), (2, 0, 1)]
    assert [meld.kind for meld in hand.view().players[0].melds] == ["kong"]
    assert hand.view(0).drawn == "8s"


def test_a_kong_is_added_only_in_the_turn_in_which_its_tile_is_drawn():
    hand = Scenario("55s67z", draws="5s99p5s123s", dealer=2)
    hand.play("2 discard 5s, 0 pung, 0 discard 6z, 1 discard 9p, 2 discard 9p")
    hand.play("0 discard 7z, 1 discard 1s, 2 discard 2s")
    assert hand.refusal("0 kong 5s") == "late_kong"


def test_punging_with_three_in_hand_forfeits_the_kong():
    hand = Scenario("", "555s", draws="5s").play("0 discard 5s, 1 pung")
    assert hand.refusal("1 kong 5s") == "late_kong"


def test_a_discard_cannot_be_added_to_a_pung():
    hand = Scenario("55s6z", draws="5s5s9p", dealer=2)
    hand.play("2 discard 5s, 0 pung, 0 discard 6z, 1 discard 5s")
    assert hand.asked == [2]


def test_a_kong_stays_paid_whoever_wins():
    hand = Scenario("555p", FIVE_STAR, draws="5p5s", replacements="9s")
    assert hand.play("0 kong 5p, 0 discard 9s, 1 win").scores == (4 - 2, -2 + 4, -2 - 2)


def test_a_robbed_kong_doubles_the_win_stays_a_pung_and_earns_nothing():
    hand = about_to_add(FIVE_STAR).play("0 kong 5s")
    assert hand.can(1) == {"win", "pass"}
    assert (hand.play("1 win").paid(), hand.next_dealer) == ([(0, 1, 4)], 1)
    assert [meld.kind for meld in hand.view().players[0].melds] == ["pung"]


def test_robbing_lifts_a_plain_hand_to_a_win():
    assert about_to_add("123456p34s789s77z").play("0 kong 5s, 1 win").scores == (-2, 2, 0)


def test_a_kong_that_is_not_robbed_is_paid():
    assert about_to_add(FIVE_STAR).play("0 kong 5s, 1 pass").paid() == [(1, 0, 1), (2, 0, 1)]


def test_there_is_no_robbing_where_discards_never_win():
    hand = about_to_add(FIVE_STAR, discard_wins="never").play("0 kong 5s")
    assert (hand.asked, hand.paid()) == ([0], [(1, 0, 1), (2, 0, 1)])


def test_both_opponents_may_rob_one_kong():
    hand = Scenario("55s6z", FIVE_STAR, "234567p34s789s55z", draws="5s99p5s", dealer=2)
    hand.play("2 discard 5s, 1 pass, 0 pung, 0 discard 6z, 1 discard 9p, 2 discard 9p")
    assert hand.play("0 kong 5s, 2 win, 1 win").scores == (-6, 4, 2)
    assert hand.next_dealer == 0


def test_a_concealed_kong_cannot_be_robbed():
    assert Scenario("555s", FIVE_STAR, draws="5s").play("0 kong 5s").asked == [0]


def test_robbing_doubles_once_whatever_chain_preceded_it():
    hand = Scenario("55s6z555p", FIVE_STAR, draws="5s99p5p", replacements="5s", dealer=2)
    hand.play("2 discard 5s, 1 pass, 0 pung, 0 discard 6z, 1 discard 9p, 2 discard 9p")
    assert hand.play("0 kong 5p, 0 kong 5s, 1 win").paid("win") == [(0, 1, 4)]


@pytest.mark.parametrize(
    ("cap", "each_pays"),
    [(8, [2, 4, 8, 8]), (16, [2, 4, 16, 16]), (32, [2, 4, 32, 32]), (None, [2, 4, 8, 16])],
)
def test_a_chain_pays_double_and_then_the_cap(cap, each_pays):
    hand = Scenario("111444777p111s7z", draws="1p", replacements="47p1s", cap=cap)
    hand.play("0 kong 1p, 0 kong 4p, 0 kong 7p, 0 kong 1s")
    assert hand.paid() == [(payer, 0, amount) for amount in each_pays for payer in (1, 2)]


def test_an_added_kong_continues_a_chain():
    hand = Scenario("55s6z555p", draws="5s99p5p", replacements="5s", dealer=2)
    hand.play("2 discard 5s, 0 pung, 0 discard 6z, 1 discard 9p, 2 discard 9p")
    assert hand.play("0 kong 5p, 0 kong 5s").paid()[2:] == [(1, 0, 2), (2, 0, 2)]


def test_a_kong_on_the_discard_after_a_replacement_continues_the_chain():
    hand = Scenario("111p", "", "999s", draws="1p", replacements="9s")
    assert hand.play("0 kong 1p, 0 discard 9s, 2 kong 9s").paid()[2:] == [(0, 2, 4)]


def test_an_ordinary_draw_ends_a_chain():
    hand = Scenario("111p", "999s", draws="1p9s", replacements="5z")
    assert hand.play("0 kong 1p, 0 discard 5z, 1 kong 9s").paid()[2:] == [(2, 1, 2), (0, 1, 2)]


def test_a_pung_ends_a_chain():
    hand = Scenario("111p", "55z9s", "999s", draws="1p", replacements="5z")
    hand.play("0 kong 1p, 0 discard 5z, 1 pung, 1 discard 9s, 2 kong 9s")
    assert hand.paid()[2:] == [(1, 2, 2)]


@pytest.mark.parametrize(
    ("replacements", "kongs", "cap", "value"),
    [
        ("1s", "1p", 32, 2),
        ("4p1s", "1p 4p", 32, 4),
        ("47p1s", "1p 4p 7p", 32, 32),
        ("47p1s", "1p 4p 7p", None, 8),
    ],
)
def test_a_win_on_a_replacement_doubles_for_each_kong(replacements, kongs, cap, value):
    hand = Scenario("111444777p23s99s", draws="1p", replacements=replacements, cap=cap)
    for tile in kongs.split():
        hand.play(f"0 kong {tile}")
    assert hand.play("0 win").paid("win") == [(1, 0, value), (2, 0, value)]


def test_a_win_on_the_discard_after_a_replacement_doubles_even_a_plain_hand():
    hand = Scenario("777z", "123456789p23s99s", draws="7z", replacements="1s")
    assert hand.play("0 kong 7z, 0 discard 1s, 1 win").paid("win") == [(0, 1, 2)]
