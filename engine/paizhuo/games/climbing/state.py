"""The part of a climbing game's state that is hands and tricks."""

from typing import Self

from paizhuo.core.game import HandState, Step
from paizhuo.core.moves import Action, Event
from paizhuo.core.multiset import without
from paizhuo.games.climbing.plays import Ladder, in_reading_order, read_play
from paizhuo.games.climbing.ranks import sort_cards
from paizhuo.games.climbing.trick import Move, Trick

Hands = tuple[tuple[str, ...], ...]


def dealt_in_blocks(cards: tuple[str, ...], seats: int, size: int) -> Hands:
    """Seat 0 has the top `size` cards, seat 1 the next, and so on."""
    return tuple(sort_cards(cards[seat * size : (seat + 1) * size]) for seat in range(seats))


class ClimbingState(HandState, frozen=True, kw_only=True):
    turn: int
    hands: Hands
    trick: Trick = ()
    tricks: tuple[Trick, ...] = ()

    @property
    def cards_left(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    def with_hand(self, seat: int, cards: tuple[str, ...]) -> Self:
        return self.but(hands=(*self.hands[:seat], cards, *self.hands[seat + 1 :]))

    def after(self, ladder: Ladder, seat: int, action: Action) -> Step[Self]:
        """A play or a pass that `check` has allowed."""
        play = read_play(ladder, action.cards) if action.cards else None
        if play is None:
            return self.but(trick=(*self.trick, Move(seat))), (Event("pass", seat),)
        cards = in_reading_order(play, action.cards)
        hands = list(self.hands)
        hands[seat] = without(hands[seat], cards)
        trick = (*self.trick, Move(seat, cards, play))
        return self.but(hands=tuple(hands), trick=trick), (Event("play", seat, cards),)

    def cleared(self) -> Self:
        return self.but(trick=(), tricks=(*self.tricks, self.trick))
