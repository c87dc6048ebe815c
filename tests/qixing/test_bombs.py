"""Direct and concealed bombs."""

from tests.qixing.scenario import Scenario

THREE, FOUR = "9s 9h 9d", "9s 9h 9d 9c"
WAITS_ON_A_NINE = "2s 3h 4d 5c 6s 7h 8d"


def bombs(hand, seat):
    return {action for action in hand.can(seat) if action.startswith("bomb")}


def test_a_direct_bomb_costs_the_discarder_3_and_play_goes_on_from_the_bomber():
    hand = Scenario("", "", f"{THREE} Ah", draws="9c").play(f"0 discard 9c, 2 bomb {THREE}")
    assert (hand.paid(), hand.asked, hand.view().stock) == ([(0, 2, 3)], [2], 81)
    assert set(hand.view(1).players[2].bomb) == set(FOUR.split())
    hand.play("2 discard Ah")
    assert (hand.asked, hand.hand(2).total(), hand.view().players[0].discards) == ([3], 7, ())


def test_a_concealed_bomb_costs_each_opponent_2_and_brings_no_draw():
    hand = Scenario(THREE, draws="9c").play(f"0 bomb {FOUR}")
    assert hand.paid() == [(1, 0, 2), (2, 0, 2), (3, 0, 2)]
    assert (hand.asked, hand.view().stock) == ([0], 81)
    assert set(hand.view(1).players[0].cards) == set(FOUR.split())


def test_a_concealed_bomb_may_wait_for_any_later_draw():
    hand = Scenario(FOUR, draws="2c 2c 2d 2d 2h")
    hand.play(f"0 discard 2c, 1 discard 2c, 2 discard 2d, 3 discard 2d, 0 bomb {FOUR}")
    assert len(hand.paid("bomb")) == 3


def test_a_direct_bomb_may_be_declined():
    hand = Scenario("", "", THREE, draws="9c").play("0 discard 9c, 2 pass")
    assert (hand.paid(), hand.asked) == ([], [1])


def test_jokers_make_no_bomb():
    assert not bombs(Scenario(THREE, draws="BJ"), 0)
    assert not bombs(Scenario("SJ SJ BJ", draws="BJ"), 0)
    assert not bombs(Scenario("", "", "9s 9h SJ", draws="9c").play("0 discard 9c"), 2)
    assert not bombs(Scenario("", "", THREE, draws="BJ").play("0 discard BJ"), 2)


def test_the_player_chooses_the_cards_and_only_those_cannot_be_discarded():
    hand = Scenario("9s 9s 9h 9d", draws="9c")
    assert len(bombs(hand, 0)) == 4
    hand.play(f"0 bomb {FOUR}")
    assert hand.refusal("0 discard 9h") == "in_bomb"
    assert hand.refusal("0 discard 9s") is None


def test_a_win_outranks_a_bomb():
    hand = Scenario("", THREE, WAITS_ON_A_NINE, draws="9c")
    hand.play(f"0 discard 9c, 1 bomb {THREE}, 2 win")
    assert (hand.paid(), hand.view().players[1].bomb) == ([(0, 2, 8)], ())


def test_of_two_bombers_the_first_in_turn_order_gets_the_card():
    hand = Scenario(THREE, "", "", THREE, dealer=2, draws="9c")
    hand.play(f"2 discard 9c, 0 bomb {THREE}, 3 bomb {THREE}")
    assert (hand.paid(), hand.asked, hand.view().players[0].bomb) == ([(2, 3, 3)], [3], ())


def test_a_player_wins_or_bombs_on_one_card_and_has_at_most_one_bomb():
    hand = Scenario(f"{THREE} 2s 2h 2d 2c", draws="9c")
    assert ("win" in hand.can(0), len(bombs(hand, 0))) == (True, 2)
    hand.play(f"0 bomb {FOUR}")
    assert hand.can(0) == {"discard 2s", "discard 2h", "discard 2d", "discard 2c"}


def test_a_bomb_stays_in_the_hand_and_may_be_read_in_any_pattern():
    hand = Scenario(f"{THREE} 5s 6h 7d Ah", draws="9c 8c")
    hand.play(f"0 bomb {FOUR}, 0 discard Ah, 1 discard 8c, 0 win")
    assert hand.paid("win") == [(1, 0, 10 * 2)]


def test_there_is_no_bomb_after_a_win():
    hand = Scenario(f"{THREE} As 2h 3d 4c", draws="5s 9c Kh Kh 9c")
    hand.play("0 win, 1 discard 9c, 2 discard Kh, 3 discard Kh")
    assert (hand.paid("bomb"), hand.view().players[0].discards) == ([], ("9c",))


def test_a_bomb_is_allowed_when_the_stock_is_empty():
    hand = Scenario("", f"{THREE} Ah", draws="9c").leave_in_stock(0)
    assert hand.play(f"0 discard 9c, 1 bomb {THREE}, 1 discard Ah").scores == (-3, 3, 0, 0)
