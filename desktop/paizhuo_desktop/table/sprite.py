"""A picture in the scene, rendered for its exact size and laid on whole device pixels."""

from dataclasses import dataclass, field

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsPixmapItem

from paizhuo_desktop.art.picture import Picture, pixmap_of
from paizhuo_desktop.art.style import Style, style


@dataclass(frozen=True)
class Lens:
    zoom: float = 1
    """Window pixels per design unit."""
    ratio: float = 1
    """Device pixels per window pixel."""
    style: Style = field(default_factory=style)

    def device(self, length: float) -> int:
        return round(length * self.zoom * self.ratio)

    def snap(self, length: float) -> float:
        return self.device(length) / self.ratio


class Sprite(QGraphicsPixmapItem):
    """It does not override `paint`, so a frame runs no Python."""

    def __init__(self) -> None:
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.spot = (0.0, 0.0, 1.0)
        """Left, top and width just now, in design units."""
        self._dress: tuple[Picture, float, Lens] | None = None
        self._rendered: tuple[Picture, float, Lens] | None = None

    def dress(self, picture: Picture, width: float, lens: Lens) -> None:
        self._dress = (picture, width, lens)
        if self.isVisible():
            self.reveal()

    def reveal(self) -> None:
        """A hidden sprite is rendered only now, which spreads a deal's cost over its frames."""
        if self._dress and self._dress != self._rendered:
            picture, width, lens = self._rendered = self._dress
            pixmap, margin = pixmap_of(picture, lens.device(width), lens.ratio)
            self.setPixmap(pixmap)
            self.setOffset(-margin / lens.ratio, -margin / lens.ratio)
        self.show()

    def put(self, x: float, y: float, width: float) -> None:
        assert self._dress
        _, dressed_width, lens = self._dress
        self.spot = (x, y, width)
        self.setPos(lens.snap(x), lens.snap(y))
        self.setScale(width / dressed_width)
