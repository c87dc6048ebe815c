"""Who is with a seat and who against, and who has yet to answer a play."""

from paizhuo.games.climbing.trick import Move, next_to_move
from paizhuo.games.wushik.rules import SEATS, partner_of
from paizhuo.games.wushik.state import View


class Seats:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view = view
        self.me, self.partner = view.seat, partner_of(view.seat)
        self.side = (self.me, self.partner)
        self.opponents = [s for s in range(SEATS) if s not in self.side and view.cards_left[s]]
        self.shortest_opponent = min(view.cards_left[seat] for seat in self.opponents)

    def answering(self, move: Move) -> list[int]:
        """The seats that get a turn after this move, in order, if they all pass."""
        view, seats = self._view, []
        trick = (*view.trick, move)
        while (seat := next_to_move(trick, view.cards_left, view.rules.binding_pass)) is not None:
            seats.append(seat)
            trick += (Move(seat),)
        return seats
