"""The `easy` bots err as beginners do, and no worse."""

import pytest

from paizhuo.core.moves import PASS
from paizhuo.games.climbing.advice import gathered_bombs
from paizhuo.games.climbing.plays import read_play
from paizhuo.games.climbing.ranks import KING
from paizhuo.games.climbing.trick import top_move
from tests.climbing.playing import TABLES, are_rivals, decide, game_of, turns, view_at


@pytest.mark.parametrize("table", TABLES)
def test_it_is_never_absurd(table):
    for seed, state in enumerate(turns(table, 0, "easy") + turns(table, 1, "easy")):
        view, top = view_at(state), top_move(state.trick)
        action = decide("easy", view, seed)
        play = read_play(view.ladder, action.cards)
        if any(len(each.cards) == len(view.hand) for each in game_of(state.rules).legal(view)):
            assert len(action.cards) == len(view.hand)
        elif top is None:
            in_bombs = sum(len(cards) for _, cards in gathered_bombs(view.ladder, view.hand))
            assert not play.is_bomb or in_bombs == len(view.hand)
        elif not are_rivals(state, state.turn, top.seat):
            assert action == PASS or (not play.is_bomb and play.rank <= KING)
        elif state.cards_left[top.seat] <= 2:
            assert action != PASS or game_of(state.rules).legal(view) == [PASS]
