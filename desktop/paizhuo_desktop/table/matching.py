"""Which piece of the old layout each piece of the new one used to be."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence

from paizhuo_desktop.table.layout import Piece

# Whether an old piece can have become a new one, the likeliest story first.
_STORIES: tuple[Callable[[Piece, Piece], bool], ...] = (
    lambda old, new: old.look.face == new.look.face,  # It moved.
    lambda old, new: old.look.face is None and old.zone == new.zone,  # It was turned over.
    lambda old, new: old.look.face is None,  # It came out of a hidden hand.
    lambda old, new: old.slot is not None and new.look.face is None,  # We laid it face down.
)


def match(old: Sequence[Piece], new: Sequence[Piece]) -> dict[int, int]:
    """New index to old index. A new piece without a match comes from the stock."""
    matched = _stayed(old, new)
    free = sorted(set(range(len(old))) - set(matched.values()))
    for story in _STORIES:
        for index, piece in enumerate(new):
            sources = (i for i in free if piece.comes_from in (None, old[i].zone))
            if index not in matched:
                source = next((i for i in sources if story(old[i], piece)), None)
                if source is not None:
                    matched[index] = source
                    free.remove(source)
    return matched


def _stayed(old: Sequence[Piece], new: Sequence[Piece]) -> dict[int, int]:
    surplus = Counter(map(_kind, old)) - Counter(map(_kind, new))
    waiting: dict[tuple[str, str | None], deque[int]] = defaultdict(deque)
    for index, piece in enumerate(old):
        # Of two equal pieces in a hand, the one that flies out is the one that was lifted.
        if piece.lifted and surplus[_kind(piece)]:
            surplus[_kind(piece)] -= 1
        else:
            waiting[_kind(piece)].append(index)
    return {i: twins.popleft() for i, piece in enumerate(new) if (twins := waiting[_kind(piece)])}


def _kind(piece: Piece) -> tuple[str, str | None]:
    return piece.zone, piece.look.face
