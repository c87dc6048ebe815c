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
    return next((move for move in reversed(trick) if move.play), None)


def next_to_move(trick: Trick, cards_left: Sequence[int], binding_pass: bool = False) -> int | None:
    """None when every other player who has cards has passed."""
    done = set()
    for move in reversed(trick):
        if move.play and not binding_pass:
            break
        if not move.play:
            done.add(move.seat)
    top = top_move(trick)
    assert top
    seats = ((trick[-1].seat + step) % len(cards_left) for step in range(1, len(cards_left)))
    return next((s for s in seats if cards_left[s] and s != top.seat and s not in done), None)


def cards_of(trick: Trick) -> tuple[str, ...]:
    return tuple(card for move in trick for card in move.cards)
