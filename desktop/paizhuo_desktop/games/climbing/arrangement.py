"""Where the cards and signs of a climbing table lie."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil

from paizhuo.games.climbing.plays import Play
from paizhuo_desktop.art.card import CARD_HEIGHT, INDEX_STRIP, CardLook
from paizhuo_desktop.art.palette import DEEP, JADE
from paizhuo_desktop.games.climbing.selection import Selection
from paizhuo_desktop.games.climbing.signs import SeatPlate
from paizhuo_desktop.table.layout import Canvas, Decor, Layout, Piece, Point
from paizhuo_desktop.table.signs import Tag

Marker = Callable[[str], str]

_LIFT, _GROUP_GAP, _ROW_STEP = 30, 16, 0.72
_BUBBLE = "#D5E4DA"


@dataclass(frozen=True)
class _Place:
    """One seat's part of the table, at 1600 × 900."""

    side: int
    """-1 left, 1 right, 0 in the middle."""
    down: float
    plate: Point
    plays: tuple[float, float, float, float]
    widest_card: int
    call: Point
    laid_open: tuple[float, float, float, float] = (0, 0, 0, 0)
    """Where a replay shows the hand."""


_OWN = _Place(0, 1, (44, 530), (390, 524, 820, 126), 90, (800, 740))
_OWN_ASIDE = _Place(1, 1, (44, 530), (1130, 530, 426, 118), 84, (800, 740))
"""While the buttons take the middle."""
_RIGHT = _Place(1, 0.4, (1400, 236), (930, 300, 448, 176), 112, (1180, 234), (1010, 182, 378, 112))
_ACROSS = _Place(0, 0, (640, 78), (400, 176, 800, 120), 84, (470, 234), (980, 78, 576, 88))
_LEFT = _Place(-1, 0.4, (44, 236), (222, 300, 448, 176), 112, (420, 234), (212, 188, 378, 108))


def fan(count: int, width: float, height: float, widest: int) -> tuple[int, float, int]:
    """The widest cards that fit with their corners readable: width, step and cards to a row."""
    for size in range(widest, 20, -2):
        for rows in (1, 2):
            columns = ceil(count / rows)
            step = min(size * 0.41, (width - size) / max(1, columns - 1))
            tall = size * CARD_HEIGHT + (rows - 1) * size * _ROW_STEP
            if step >= size * INDEX_STRIP and tall <= height:
                return size, step, columns
    raise ValueError(f"{count} cards do not fit {width} × {height}")


class Arrangement:
    def __init__(
        self, canvas: Canvas, seats: int, mark: Marker, own_turn: bool, all_open: bool
    ) -> None:
        self.canvas, self._mark = canvas, mark
        across = replace(_ACROSS, plays=(600, 176, 400, 120)) if all_open else _ACROSS
        self._places = [_OWN, _RIGHT, *[across] * (seats - 3), _LEFT]
        self._all_open = all_open
        self._own_turn = own_turn
        self.centre = canvas.x(800), canvas.y(408, 0.5)
        self.layout = Layout(
            stock=self.centre,
            note_at=(canvas.x(800), canvas.y(630, 1)),
            resume_at=(canvas.x(1400), canvas.y(600, 1)),
            calls_at={None: self.centre},
        )

    def add_plate(self, seat: int, place_index: int, plate: SeatPlate) -> Point:
        """Returns its middle."""
        place = self._places[place_index]
        plate = replace(plate, upright=bool(place.side))
        x = self.canvas.x(place.plate[0], place.side if place_index else -1)
        y = self.canvas.y(place.plate[1], place.down)
        self.layout.add_plate(seat, plate, x, y)
        call_x, call_y = place.call
        self.layout.calls_at[seat] = (
            self.canvas.x(call_x, place.side),
            self.canvas.y(call_y, place.down),
        )
        # A hidden hand lies whole on its plate; any other has one card there, for show.
        hidden = place_index and not self._all_open
        for index in range(plate.cards if hidden else min(plate.cards, 1)):
            spot = x + plate.stack[0] + index * 12 / max(plate.cards, 12), y + plate.stack[1]
            zone = f"hand{seat}" if hidden else f"emblem{seat}"
            self.layout.pieces.append(Piece(zone, CardLook(None, index > 0), *spot, 30))
        return x + plate.size[0] / 2, y + plate.size[1] / 2

    def add_play(
        self, place_index: int, zone: str, source: str, cards: Sequence[str], tag: Tag | None
    ) -> Point:
        """Returns its middle."""
        aside = place_index == 0 and self._own_turn
        place = _OWN_ASIDE if aside else self._places[place_index]
        area, widest = self._area(place), place.widest_card
        left, top, across, bottom = self._add_fan(zone, source, cards, area, widest, place.side)
        if tag and place.side and not aside:
            slack = (max(across, tag.size[0]) - across) * place.side / 2
            self.layout.decor.append(Decor.centred(tag, left + across / 2 - slack, bottom + 27))
        elif tag and not aside:
            self.layout.decor.append(Decor(tag, left + across + 12, top + 8))
        return left + across / 2, (top + bottom) / 2

    def add_open_hand(self, seat: int, place_index: int, cards: Sequence[str]) -> None:
        place = self._places[place_index]
        left, top, width, height = place.laid_open
        left, top = self.canvas.x(left, place.side or 1), self.canvas.y(top, place.down)
        self._add_fan(f"hand{seat}", None, cards, (left, top, width, height), 60, place.side)

    def _add_fan(
        self,
        zone: str,
        source: str | None,
        cards: Sequence[str],
        area: tuple[float, float, float, float],
        widest: int,
        side: int,
    ) -> tuple[float, float, float, float]:
        """Against that side of the area. Returns its left, top, width and bottom."""
        left, top, width, height = area
        size, step, columns = fan(len(cards), width, height, widest)
        across = size + step * (columns - 1)
        left += (width - across) * (side + 1) / 2
        for index, card in enumerate(cards):
            row, column = divmod(index, columns)
            covered = column < columns - 1 and index < len(cards) - 1
            look = CardLook(card, covered, mark=self._mark(card))
            x, y = left + column * step, top + row * size * _ROW_STEP
            self.layout.pieces.append(Piece(zone, look, x, y, size, comes_from=source))
        return left, top, across, self.layout.pieces[-1].y + size * CARD_HEIGHT

    def add_words(self, place_index: int, text: str) -> None:
        """A pass or a bid."""
        aside = place_index == 0 and self._own_turn
        place = _OWN_ASIDE if aside else self._places[place_index]
        left, top, width, _ = self._area(place)
        bubble = Tag(text, DEEP, _BUBBLE, height=46)
        x = left + (width - bubble.size[0]) * (place.side + 1) / 2
        self.layout.decor.append(Decor(bubble, x, top + (36 if place.down else 8)))

    def add_hand(self, selection: Selection, name: Callable[[Play], str], tag: Tag | None) -> None:
        count, canvas = len(selection.cards), self.canvas
        if not count:
            return
        size, room = 130 if count <= 27 else 120, min(canvas.width - 104, 1800)
        tight = size * INDEX_STRIP + 1
        gap = min(_GROUP_GAP, (room - size - tight * (count - 1)) / len(selection.groups))
        gaps = gap * (len(selection.groups) - 1)
        step = min(size * 0.42, (room - size - gaps) / max(1, count - 1))
        x = (canvas.width - size - gaps - step * (count - 1)) / 2
        top, lefts = canvas.y(868, 1) - size * CARD_HEIGHT, []
        for group in selection.groups:
            for slot in group.slots:
                card, chosen = selection.cards[slot], slot in selection.chosen
                swept = slot in selection.sweeping
                look = CardLook(card, slot < count - 1, chosen, swept, self._mark(card))
                self.layout.pieces.append(
                    Piece("own", look, x, top - _LIFT * chosen, size, slot, chosen)
                )
                lefts.append(x)
                x += step
            if group.bomb:
                band = Tag(
                    name(group.bomb),
                    fill=JADE,
                    width=(len(group.slots) - 1) * step + tight - 6,
                    height=28,
                )
                y = top + size * 0.89 - _LIFT * selection.chosen.issuperset(group.slots)
                self.layout.decor.append(Decor(band, lefts[group.slots[0]] + 5, y, above=True))
            x += gap
        if tag:
            chosen_at = [lefts[slot] for slot in selection.chosen]
            middle = (min(chosen_at) + max(chosen_at) + step) / 2 if chosen_at else canvas.x(820)
            margin = tag.size[0] / 2 + 390
            x = min(max(middle, margin), canvas.width - margin)
            self.layout.decor.append(Decor.centred(tag, x, canvas.y(630, 1), above=True))

    def _area(self, place: _Place) -> tuple[float, float, float, float]:
        left, top, width, height = place.plays
        return self.canvas.x(left, place.side), self.canvas.y(top, place.down), width, height
