"""Which piece of the old layout each piece of the new one used to be."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence

from paizhuo_desktop.table.layout import Piece

Key = Callable[[Piece], Hashable]

# Pairs of keys for old and new pieces, the likeliest story first.
_STORIES: tuple[tuple[Key, Key], ...] = (
    (lambda old: (old.zone, old.look.face), lambda new: (new.zone, new.look.face)),  # stayed
    (lambda old: old.look.face, lambda new: new.look.face),  # moved
    (lambda old: (old.zone, old.look.face), lambda new: (new.zone, None)),  # turned over
    (lambda old: old.look.face, lambda new: None),  # came out of a hidden hand
    (lambda old: old.zone if old.slot is None else None, lambda new: new.look.face),  # we hid it
)


def match(old: Sequence[Piece], new: Sequence[Piece]) -> dict[int, int]:
    """New index to old index. A new piece without a match comes from the stock."""
    matched: dict[int, int] = {}
    free = set(range(len(old))) - _lifted_and_leaving(old, new)
    for old_key, new_key in _STORIES:
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for index in sorted(free):
            waiting[old_key(old[index])].append(index)
        for index, piece in enumerate(new):
            if index not in matched and (candidates := waiting.get(new_key(piece))):
                matched[index] = candidates.popleft()
        free = set(range(len(old))) - set(matched.values())
    return matched


def _lifted_and_leaving(old: Sequence[Piece], new: Sequence[Piece]) -> set[int]:
    """Of two equal pieces in a hand, the one that flies out is the one that was lifted."""
    surplus: dict[Hashable, int] = defaultdict(int)
    for change, pieces in ((1, old), (-1, new)):
        for piece in pieces:
            surplus[piece.zone, piece.look.face] += change
    leaving = set()
    for index, piece in enumerate(old):
        if piece.lifted and surplus[piece.zone, piece.look.face] > 0:
            surplus[piece.zone, piece.look.face] -= 1
            leaving.add(index)
    return leaving
