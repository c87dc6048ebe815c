"""The end of a hand, its scores, and the match."""

import pytest

from tests.wushik.scenario import Scenario, ending


def of_rank(faces, suits):
    return " ".join(face + suit for face in faces.split() for suit in suits)


ALL_POINTS = [of_rank(face, "ddcchhss") for face in ("5", "10", "K")]


def take_all(game, seat):
    """A hand in which `seat` takes all 200 points and its partner is out second: 230 to -30."""
    partner = (seat + 2) % 4
    hands = [" ".join(ALL_POINTS) if s == seat else "3" + "dchs"[s] for s in range(4)]
    (leader,) = game.asked
    if leader == seat:
        game.cut_to(*hands)
    else:
        game.cut_to(*(f"{hand} 4d" if s == leader else hand for s, hand in enumerate(hands)))
        game.play(f"{leader} play 4d")
        while game.asked != [seat]:
            game.play_default()
    for bomb in ALL_POINTS:
        game.play(f"{seat} play {bomb}").all_pass()
    return game.play(f"{partner} play {hands[partner]}")


def test_a_whole_hand_from_the_deal():
    nine_triples = of_rank("3 4 5 6 7 8 9 10 J", "dch"), of_rank("4 5 6 7 8 9 10 J Q", "hss")
    game = Scenario(nine_triples[0], "", nine_triples[1])
    game.play(f"0 play {nine_triples[0]}, 1 pass, 2 play {nine_triples[1]}")
    assert game.scores == (90 + 30, -110 - 30) * 2
    assert [len(hand) for hand in game.view().open_hands] == [0, 27, 0, 27]


def test_the_hand_ends_at_once_when_a_side_is_out_and_that_play_takes_the_pile():
    game = ending("5d", "10d 3d", "Kd", "BJ").play("0 play 5d, 1 play 10d, 2 play Kd")
    assert (game.table.in_hand, game.view().taken) == (False, (0, 0, 25, 0))


def test_two_opponents_going_out_does_not_end_the_hand():
    assert ending("3d", "4d", "6d", "7d").play("0 play 3d, 1 play 4d").asked == [2]


@pytest.mark.parametrize("first", range(4))
@pytest.mark.parametrize(
    ("script", "paid"),
    [
        pytest.param("{0} play 3d, {1} pass, {2} play 6d", 30, id="first and second"),
        pytest.param("{0} play 3d, {1} play 4d, {2} play 6d", 15, id="first and third"),
        pytest.param("{0} play 3d, {1} play 4d, {2} pass, {3} play 7d", 0, id="first and fourth"),
    ],
)
def test_the_other_side_pays_by_the_places(script, paid, first):
    seats = [(first + step) % 4 for step in range(4)]
    hands = [("3d", "4d", "6d", "7d")[seats.index(seat)] for seat in range(4)]
    game = ending(*hands, first=first).play(script.format(*seats))
    assert [game.scores[seat] for seat in seats] == [paid, -paid, paid, -paid]


def test_a_side_has_the_points_of_both_its_players():
    game = ending("Kd", "3d", "5d", "3c").play("0 play Kd").all_pass().play("2 play 5d")
    assert game.scores == (10 + 5 + 30, -30) * 2


@pytest.mark.parametrize(("left_points", "gained"), [("deducted", 0), ("to_opponents", 25)])
def test_points_left_in_both_losers_hands_are_deducted(left_points, gained):
    game = ending("3d", "5d Ad", "4d", "10d Kd", left_points=left_points)
    assert game.play("0 play 3d, 1 pass, 2 play 4d").scores == (30 + gained, -30 - 25) * 2


@pytest.mark.parametrize(("left_points", "gained"), [("deducted", 0), ("to_opponents", 10)])
def test_the_side_that_was_out_first_can_lose_by_what_its_partner_holds(left_points, gained):
    game = ending("3d", "4d", "Kd", "6d", left_points=left_points)
    assert game.play("0 play 3d, 1 play 4d, 2 pass, 3 play 6d").scores == (-10, gained) * 2
    assert (game.outcome.winners, game.outcome.next_first) == ((1, 3), 0)


def test_the_higher_score_wins_even_against_a_double_catch():
    game = ending("4d", f"{ALL_POINTS[2]} 3d 3c", "6d", "3h", first=1)
    game.play(f"1 play {ALL_POINTS[2]}").all_pass()
    game.play("1 play 3d, 2 play 6d, 3 pass, 0 pass, 1 pass, 0 play 4d")
    assert (game.scores, game.outcome.winners) == ((30, 80 - 30) * 2, (1, 3))


@pytest.mark.parametrize(
    ("first", "script", "winners"),
    [
        (0, "0 play 3d, 1 play 4d, 2 pass, 3 play 7d", (0, 2)),
        (1, "1 play 4d, 2 play 6d, 3 pass, 0 pass, 0 play 3d", (1, 3)),
    ],
)
def test_a_tie_goes_to_the_side_that_was_out_first(first, script, winners):
    game = ending("3d", "4d", "6d", "7d", first=first).play(script)
    assert (game.scores, game.outcome.winners) == ((0, 0, 0, 0), winners)


def test_the_first_player_out_leads_the_next_hand():
    game = ending("3d 3c", "6d", "3h", "4d")
    game.play("0 play 3d, 1 pass, 2 pass, 3 play 4d, 0 pass, 1 play 6d")
    game.table.start_hand()
    game.table.run_to_prompt()
    assert game.asked == [3]


def match(takers, **rules):
    """The table after these seats have each taken a whole hand; it must not end sooner."""
    game = take_all(Scenario(first=takers[0], **rules), takers[0])
    for seat in takers[1:]:
        assert not game.table.match_over
        take_all(game.deal(first=game.outcome.next_first), seat)
    return game.table


def test_a_match_is_four_hands_and_their_scores_add_up():
    table = match([0, 0, 0, 0])
    assert (table.match_over, table.totals) == (True, (920, -120) * 2)


def test_equal_totals_end_a_match_as_a_draw():
    table = match([0, 1, 0, 1])
    assert (table.match_over, table.totals) == (True, (400, 400) * 2)


@pytest.mark.parametrize(("target", "hands"), [(500, 3), (1000, 5)])
def test_a_target_replaces_the_hand_count(target, hands):
    table = match([1] * hands, target=target)
    assert (table.match_over, table.totals) == (True, (-30 * hands, 230 * hands) * 2)


@pytest.mark.parametrize(
    ("totals", "over"),
    [((495, 0), False), ((500, 495), True), ((520, 520), False), ((520, 525), True)],
)
def test_a_side_must_reach_the_target_and_lead(totals, over):
    table = Scenario(target=500).table
    assert table.game.match_over(table.rules, totals * 2, 9, 4) is over
