"""What a move does to the trick: who takes the pile, who leads next, and who goes out on it."""

from paizhuo.bots.climbing.odds import Odds
from paizhuo.bots.wushik.seats import Seats
from paizhuo.games.climbing.plays import Play
from paizhuo.games.climbing.trick import Move, top_move
from paizhuo.games.wushik.rules import points_in
from paizhuo.games.wushik.state import View

_LEAD = 6.5
"""What the next lead is worth to a side, in points of margin."""
_LEAD_NEAR_THE_END = 16.0
"""On top of that, divided by the cards of the shortest opponent."""
_BOMBING = 0.13
_BOMBING_PER_POINT = 0.0069
"""The chance that a player with a bomb spends it: on an empty pile, and more for each point."""
_COMEBACK = 0.68
_BOMB_COMEBACK = 0.9
"""How far a trick still counts as ours once an opponent has beaten our play, or our bomb."""
_RESCUE = 0.75
"""How far a trick counts as ours once the partner has beaten an opponent's play."""
_OPPONENT_OUT = 43.0
_PARTNER_OUT = 31.0
"""What it costs to let an opponent go out, and gains to let the partner."""
_OVERTAKING = 4.3
"""The cost of taking from the partner a trick that was sure to be theirs."""
_PLAYING = 8.6
"""What beating an opponent gains over passing: a turn is used, and theirs gets dearer."""
_LONG_LEAD = 1.4
"""For each card led: a long play that is kept may never find its turn."""
_BOMB_LEAD = 15.0
"""The cost of leading a bomb, which catches nothing."""

_ANY_PLAY = Play("plain", 1, 1, 0)


class Contest:
    def __init__(self, view: View, seats: Seats, odds: Odds) -> None:
        self._view, self._seats, self._odds = view, seats, odds
        self._top, self._pile = top_move(view.trick), view.pile
        self._lead = _LEAD + _LEAD_NEAR_THE_END / seats.shortest_opponent
        self._after_a_play = seats.answering(Move(seats.me, play=_ANY_PLAY))

    def after(self, move: Move) -> tuple[float, float]:
        """The margin to expect of this trick, and the chance that this seat leads the next."""
        seats, top = self._seats, move if move.play else self._top
        assert top
        assert top.play
        pile = self._pile + points_in(move.cards)
        answering = self._after_a_play if move.play else seats.answering(move)
        bombing = min(1.0, _BOMBING + _BOMBING_PER_POINT * pile)
        if top.seat in seats.side:
            rivals = [seat for seat in answering if seat in seats.opponents]
            holds = self._odds.holds(top.play, rivals, bombing)
            ours = holds + (1 - holds) * (_BOMB_COMEBACK if top.play.is_bomb else _COMEBACK)
        else:
            partner = [seat for seat in answering if seat == seats.partner]
            holds = self._odds.holds(top.play, partner, bombing)
            ours = (1 - holds) * _RESCUE
        gain = (2 * ours - 1) * (pile + self._lead) + self._exits(top.play, answering)
        if move.play:
            return gain + self._tempo(move.play), holds
        inherits = top.seat == seats.partner and not self._view.cards_left[top.seat]
        return gain, holds if inherits and self._view.rules.partner_leads else 0.0

    def _exits(self, play: Play, answering: list[int]) -> float:
        """The worth of the chances that a seat answers with its last cards."""
        worth, unanswered = 0.0, 1.0
        for seat in answering:
            follows = self._odds.follows(seat, play)
            if self._view.cards_left[seat] == play.size:
                prize = _PARTNER_OUT if seat == self._seats.partner else -_OPPONENT_OUT
                worth += prize * follows * unanswered
            # A seat that answers first shuts out the next about half of the time.
            unanswered *= 1 - follows / 2
        return worth

    def _tempo(self, play: Play) -> float:
        top, seats = self._top, self._seats
        if top is None:
            return -_BOMB_LEAD if play.is_bomb else _LONG_LEAD * play.size
        if top.seat != seats.partner:
            return _PLAYING
        assert top.play
        return -_OVERTAKING * self._odds.holds(top.play, seats.opponents, bombing=0)
