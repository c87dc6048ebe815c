"""The `normal` bot in seat 0, in positions where a good partner has one clear choice."""

from random import Random

import pytest

from paizhuo.bots import Turn, bot_named
from paizhuo.core.cards import face_of, parse_cards
from paizhuo.core.chance import shuffled
from paizhuo.core.game import Deal
from paizhuo.games.climbing.plays import read_play
from paizhuo.games.climbing.ranks import sort_cards
from paizhuo.games.climbing.trick import Move
from paizhuo.games.wushik.game import Wushik
from paizhuo.games.wushik.rules import DECK, SEATS, Rules, ladder_of
from paizhuo.games.wushik.state import View
from tests.climbing.positions import usual_choice

GAME = Wushik()
LADDER = ladder_of(Rules())


def decide(view):
    action = bot_named("wushik", "normal")(Turn(GAME, view, Random(0)))
    assert GAME.check(view, action) is None
    return action


def choice(hand, *trick, left=(20, 20, 20)):
    """The faces played. `trick` ends with seat 3's move, and `left` is for seats 1 to 3."""
    cards = sort_cards(parse_cards(hand))
    moves = tuple(
        Move(seat % SEATS, played, read_play(LADDER, played))
        for seat, played in enumerate(map(parse_cards, trick), start=-len(trick))
    )
    view = View(
        ladder=LADDER,
        seat=0,
        asked=True,
        turn=0,
        hand=cards,
        cards_left=(len(cards), *left),
        trick=moves,
        tricks=(),
        open_hands=(),
        rules=Rules(),
        phase="play",
        out=tuple(seat for seat, count in enumerate(left, start=1) if not count),
        taken=(0,) * SEATS,
    )
    return " ".join(map(face_of, usual_choice(view).cards)) or "pass"


def test_it_leads_a_straight_whole():
    assert choice("3s 4h 5s 6d 7c 8s Qs Qh 2s") == "3 4 5 6 7 8"


def test_it_follows_with_a_loose_card_and_keeps_its_straight():
    assert choice("4h 5s 6d 7c 8s Js 2s 2h", "3s") == "J"


def test_it_goes_out_when_it_can():
    assert choice("9s 9h 9c 9d", "As", "") == "9 9 9 9"


def test_it_does_not_overtake_its_partner():
    assert choice("3s 4h 7s 9d Jc BJ", "2s", "") == "pass"
    assert choice("3s 4h 7s 9d 8s 8h 8c 8d", "10s 10h", "2s 2h", "") == "pass"


def test_it_spends_a_bomb_on_a_rich_pile_only():
    hand = "3s 4h 6s 7d Jc Qc 9s 9h 9c 9d"
    assert choice(hand, "As Ah", "", "") == "pass"
    assert choice(hand, "10s 10h", "Ks Kh", "As Ah", "", "") == "9 9 9 9"


def test_it_leads_no_single_to_an_opponent_with_one_card():
    assert choice("3s 6h 8s 8h Jd", left=(1, 20, 20)) == "8 8"


def test_it_plays_high_before_an_opponent_with_one_card():
    hand = "4s 6h 8s 9d Jd 2s"
    assert choice(hand, "3s") != "2"
    assert choice(hand, "3s", left=(1, 20, 20)) == "2"


def test_it_leads_what_its_partner_can_go_out_on():
    assert choice("3s 4h 4d 8s Jd Jh", left=(20, 2, 20)) == "4 4"


def test_it_sheds_points_before_the_end():
    assert choice("3s 3h 6s 6h 8d Ks Kh", left=(3, 20, 0)) == "K K"


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(straights=False, wings="none", shortest_pair_run=3, suited_510k_by_suit=False),
        Rules(wings="pairs", binding_pass=True, left_points="to_opponents", partner_leads=False),
    ],
)
def test_it_plays_whole_hands_legally(rules):
    for seed in range(2):
        state, _ = GAME.start(rules, Deal(seed, tuple(shuffled(DECK, Random(seed)))))
        while not state.outcome:
            if state.asked:
                state, _ = GAME.perform(state, state.turn, decide(GAME.view(state, state.turn)))
            else:
                state, _ = GAME.advance(state)
