"""What a move does to the trick: who leads next, who goes out on it, and whom it hinders."""

from paizhuo.bots.climbing.odds import Odds
from paizhuo.bots.doudizhu.seats import Seats
from paizhuo.bots.doudizhu.weights import WEIGHTS
from paizhuo.games.climbing.plays import Play
from paizhuo.games.climbing.ranks import BIG_JOKER, KING
from paizhuo.games.climbing.trick import top_move
from paizhuo.games.doudizhu.state import View

_GOING_OUT = 100.0
"""What it gains to let a partner go out, and costs to let an opponent."""
_BOMBING = 0.25
_OVERBOMBING = 0.7
"""The chance that a player with a bomb spends it on a plain play, and on a lower bomb."""
_RESCUING = 0.6
"""The chance that a partner who can beat an opponent does, and keeps the trick."""
_THREAT_LEFT = 0.6
"""Of an opponent's threat, once they have had to beat this side's play."""
_THREAT_DECAY = 1.3
"""A threat is divided by the cards left to this power."""


class Contest:
    def __init__(self, view: View, seats: Seats, odds: Odds) -> None:
        self._left, self._seats, self._odds = view.cards_left, seats, odds
        self._top, self._weights = top_move(view.trick), WEIGHTS[view.rules.game]

    def after(self, play: Play | None) -> tuple[float, float]:
        """What a play or a pass gains, and the chance that this seat leads next."""
        if play:
            gain, holds = self._answers(self._seats.me, play)
            return gain + self._tempo(play), holds
        assert self._top
        assert self._top.play
        return self._answers(self._top.seat, self._top.play)[0], 0.0

    def _answers(self, player: int, play: Play) -> tuple[float, float]:
        """The worth of what the seats to come may do to a play, and the chance that it stands."""
        seats, odds = self._seats, self._odds
        gain, stands, ours = 0.0, 1.0, player in seats.side
        for seat in seats.answering(player):
            friendly = seat in seats.side
            if self._left[seat] == play.size:
                goes_out = stands * odds.follows(seat, play)
                gain += goes_out * (_GOING_OUT if friendly else -_GOING_OUT)
                stands -= goes_out
            elif friendly != ours:
                bombing = _OVERBOMBING if play.is_bomb else _BOMBING
                taken = stands * (1 - odds.holds(play, (seat,), bombing))
                taken *= _RESCUING if friendly else 1.0
                gain += taken * self._lead_of(seat) * _THREAT_LEFT
                stands -= taken
        if seats.is_guard and ours and play.size <= 2 and not play.is_bomb:
            gain += self._weights.block * min(play.rank, KING) / KING
        return gain + stands * self._lead_of(player), stands

    def _lead_of(self, seat: int) -> float:
        cards = self._left[seat]
        weights, urgency = self._weights, float(cards**-_THREAT_DECAY)
        if seat == self._seats.me:
            return weights.lead
        if seat in self._seats.partners:
            near_the_end = _GOING_OUT if cards == 1 else weights.partner_threat * urgency
            return weights.partner_lead + near_the_end
        return -weights.threat * urgency

    def _tempo(self, play: Play) -> float:
        top, seats, weights = self._top, self._seats, self._weights
        if top is None:
            if play.is_bomb:
                return -weights.bomb_lead
            return weights.long_lead * play.size - weights.low_lead * play.rank / BIG_JOKER
        if top.seat in seats.partners:
            assert top.play
            safe = self._odds.holds(top.play, seats.opponents, bombing=0)
            return -weights.overtaking * (1 + safe)
        if seats.is_landlord:
            return weights.landlord_playing
        return weights.guard_playing if seats.is_guard else weights.runner_playing
