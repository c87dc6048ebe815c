"""Who is with a seat and who against, and who has yet to answer a play."""

from paizhuo.core.game import others
from paizhuo.games.doudizhu.state import View


class Seats:
    """While the bidding lasts, a seat takes itself for the landlord."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.me = view.seat
        self.others = others(self.me, len(view.cards_left))
        self.landlord = self.me if view.landlord is None else view.landlord
        self.is_landlord = self.me == self.landlord
        self.opponents = self.others if self.is_landlord else (self.landlord,)
        self.partners = tuple(seat for seat in self.others if seat not in self.opponents)
        self.side = (self.me, *self.partners)
        self.is_guard = self.others[0] == self.landlord
        """Sits just before the landlord."""
        self.shortest_opponent = min(view.cards_left[seat] for seat in self.opponents)

    def answering(self, player: int) -> tuple[int, ...]:
        """The seats after this one that may still answer what `player` played."""
        return self.others if player == self.me else self.others[: self.others.index(player)]
