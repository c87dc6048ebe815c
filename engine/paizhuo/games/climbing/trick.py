"""One trick: the moves since a lead, and whose turn they make it."""

from collections.abc import Sequence

from msgspec import Struct

from paizhuo.games.climbing.plays import Play


class Move(Struct, frozen=True):
    """A pass has no cards and no play."""

    seat: int
    cards: tuple[str, ...] = ()
    play: Play | None = None


Trick = tuple[Move, ...]


def top_move(trick: Trick) -> Move | None:
    """The play to beat."""
    for move in reversed(trick):
        if move.play:
            return move
    return None


def next_to_move(trick: Trick, cards_left: Sequence[int], binding_pass: bool = False) -> int | None:
    """None when every other player who has cards has passed."""
    top = top_move(trick)
    assert top
    done = {top.seat}
    for move in reversed(trick):
        if not move.play:
            done.add(move.seat)
        elif not binding_pass:
            break
    last, seats = trick[-1].seat, len(cards_left)
    for step in range(1, seats):
        if (seat := (last + step) % seats) not in done and cards_left[seat]:
            return seat
    return None


def cards_of(trick: Trick) -> tuple[str, ...]:
    return tuple(card for move in trick for card in move.cards)
