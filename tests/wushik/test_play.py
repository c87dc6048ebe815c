"""The deal, turns, the pile and who leads."""

from collections import Counter

import pytest

from paizhuo import Setup, Table
from paizhuo.core.cards import PACK
from tests.wushik.scenario import Scenario, ending


def test_two_decks_with_four_jokers_give_27_cards_each():
    game = Scenario()
    hands = [game.view(seat).hand for seat in range(4)]
    assert tuple(map(len, hands)) == game.view().cards_left == (27, 27, 27, 27)
    assert Counter(sum(hands, ())) == dict.fromkeys(PACK, 2)


def test_any_seat_may_lead_the_first_hand():
    leaders = set()
    for seed in range(30):
        table = Table(Setup.of("wushik"), seed)
        table.start_hand()
        table.run_to_prompt()
        leaders.update(table.prompts)
    assert leaders == {0, 1, 2, 3}


def test_play_goes_round_the_seats():
    game = Scenario("5d", "6d", "3d", "4d", first=2)
    assert game.refusal("0 play 5d") == "not_asked"
    assert game.play("2 play 3d, 3 play 4d, 0 play 5d, 1 play 6d").asked == [2]


def test_the_leader_must_play():
    game = Scenario("3d")
    assert game.refusal("0 pass") == "must_lead"
    assert "pass" not in game.can(0)
    assert game.play("0 play 3d").all_pass().refusal("0 pass") == "must_lead"


def test_the_others_beat_the_play_or_pass():
    game = ending("8d 8c 3d", "4d 4c 9d 9c Ad", "3c", "3h").play("0 play 8d 8c")
    assert game.can(1) == {"play 9d 9c", "pass"}
    assert game.refusal("1 play 4d 4c") == "not_higher"
    assert game.refusal("1 play Ad") == "other_shape"
    assert game.refusal("1 play 9d Ad") == "no_play"
    assert game.refusal("1 play") == "no_play"
    assert game.refusal("1 play 9d 9d") == "not_held"
    assert game.refusal("1 pass") is None


def test_any_suits_of_a_rank_may_be_played():
    game = ending("9d 9c 9s", "3d", "3c", "3h").play("0 play 9s 9d")
    assert game.view(0).hand == ("9c",)


def test_point_cards_pile_up_and_the_last_to_play_takes_them_and_leads():
    game = Scenario("5d", "10d", "Kd", "Ad")
    moves = ["0 play 5d", "1 play 10d", "2 play Kd", "3 play Ad", "0 pass", "1 pass"]
    assert [game.play(move).view().pile for move in moves] == [5, 15, 25, 25, 25, 25]
    assert game.view().taken == (0, 0, 0, 0)
    game.play("2 pass")
    assert (game.view().pile, game.view().taken, game.asked) == (0, (0, 0, 0, 25), [3])


def test_points_in_wings_and_bombs_count():
    game = Scenario("3d 3c 3h Kd Kc", "5s 10s Ks")
    game.play("0 play 3d 3c 3h Kd Kc, 1 play 5s 10s Ks").all_pass()
    assert game.view().taken == (0, 45, 0, 0)


def test_a_pass_does_not_bar_a_later_play():
    game = Scenario("5d", "Ad", "6d").play("0 play 5d, 1 pass, 2 play 6d, 3 pass, 0 pass")
    assert game.play("1 play Ad, 2 pass, 3 pass, 0 pass").view().taken == (0, 5, 0, 0)


def test_a_binding_pass_lasts_for_the_trick_and_no_longer():
    game = Scenario("5d 7d", "Ad", "6d 8d 3d", binding_pass=True)
    game.play("0 play 5d, 1 pass, 2 play 6d, 3 pass, 0 play 7d")
    assert game.refusal("1 play Ad") == "not_asked"
    assert game.play("2 play 8d, 0 pass").view().taken == (0, 0, 5, 0)
    assert game.play("2 play 3d, 3 pass, 0 pass, 1 play Ad").view().taken == (0, 0, 5, 0)
    assert game.play("2 pass").asked == [1]


def test_players_who_are_bound_are_not_asked_again():
    game = Scenario("3d", "", "", "Kd", binding_pass=True)
    game.play("0 play 3d, 1 pass, 2 pass, 3 play Kd, 0 pass")
    assert (game.view().taken, game.asked) == ((0, 0, 0, 10), [3])


@pytest.mark.parametrize(("partner_leads", "leader"), [(True, 2), (False, 1)])
def test_a_player_who_is_out_takes_the_pile_and_passes_on_the_lead(partner_leads, leader):
    game = ending("Kd", "3d", "3c", "3h", partner_leads=partner_leads)
    game.play("0 play Kd, 1 pass, 2 pass, 3 pass")
    assert (game.view().taken, game.asked) == ((10, 0, 0, 0), [leader])
    assert game.refusal(f"{leader} pass") == "must_lead"


@pytest.mark.parametrize("partner_leads", [True, False])
def test_the_lead_never_goes_to_a_player_who_is_out(partner_leads):
    game = ending("Kd", "4d", "3c", "3h", first=1, partner_leads=partner_leads)
    assert game.play("1 play 4d, 2 pass, 3 pass, 0 play Kd, 2 pass, 3 pass").asked == [2]


def test_a_last_play_can_be_beaten_and_its_player_is_then_skipped():
    game = ending("Kd", "Ad 3d", "3c", "3h").play("0 play Kd, 1 play Ad, 2 pass, 3 pass")
    assert (game.view().taken, game.asked) == ((0, 10, 0, 0), [1])


@pytest.mark.parametrize(
    ("cards", "rules", "allowed"),
    [
        ("3d 4d 5d 6d 7d", {"straights": False}, False),
        ("3d 3c 4d 4c", {"straights": False}, True),
        ("3d 3c 3h 4d", {"wings": "pairs"}, False),
        ("3d 3c 3h 4d 4c", {"wings": "pairs"}, True),
        ("3d 3c 3h 4d 4c 4h 7d 7c", {"wings": "pairs"}, False),
        ("3d 3c 3h 4d", {"wings": "none"}, False),
        ("3d 3c 3h 4d 4c", {"wings": "none"}, False),
        ("3d 3c 3h 4d 4c 4h", {"wings": "none"}, True),
        ("3d 3c 4d 4c", {"shortest_pair_run": 3}, False),
        ("3d 3c 4d 4c 5d 5c", {"shortest_pair_run": 3}, True),
        ("3d 3c 3h 4d 4c 4h", {"shortest_pair_run": 3}, True),
    ],
)
def test_house_rules_take_shapes_away(cards, rules, allowed):
    assert Scenario(cards).refusal(f"0 play {cards}") is None
    assert Scenario(cards, **rules).refusal(f"0 play {cards}") == (None if allowed else "no_play")


@pytest.mark.parametrize(("by_suit", "refusal"), [(True, None), (False, "not_higher")])
def test_suited_510ks_go_by_suit_or_tie(by_suit, refusal):
    game = Scenario("5c 10h Kh", "5d 10d Kd", "5s 10s Ks", suited_510k_by_suit=by_suit)
    game.play("0 play 5c 10h Kh, 1 play 5d 10d Kd")
    assert game.refusal("2 play 5s 10s Ks") == refusal
