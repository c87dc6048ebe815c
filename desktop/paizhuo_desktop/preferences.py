"""The settings in force, saved as they change."""

from pathlib import Path

from msgspec import structs
from PySide6.QtCore import QObject, Signal

from paizhuo.core.errors import InputError
from paizhuo.store.folder import set_aside
from paizhuo.store.settings import Settings, read_settings, write_settings
from paizhuo.table.setup import Setup
from paizhuo_desktop.art.style import use_style
from paizhuo_desktop.language import translate, use_language


class Preferences(QObject):
    changed = Signal()
    trouble = Signal(str)
    """Something about the file that the player should be told."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.settings = Settings()
        self._path = folder / "settings.json"
        self._writable = True

    def load(self) -> None:
        use_language("system")
        try:
            try:
                self.settings = read_settings(self._path)
            except InputError as error:
                text = translate(
                    "settings",
                    "The settings could not be read ({cause}), so the defaults are in use. "
                    "The old file is kept as {path}",
                )
                self.trouble.emit(text.format(cause=error, path=set_aside(self._path)))
        except OSError as error:
            self._give_up_saving(error)
        use_language(self.settings.language)
        use_style(self.settings)
        self.changed.emit()

    def change(self, **changes: object) -> None:
        self.settings = structs.replace(self.settings, **changes)
        use_style(self.settings)
        if "language" in changes:
            use_language(self.settings.language)
        try:
            if self._writable:
                write_settings(self._path, self.settings)
        except OSError as error:
            self._give_up_saving(error)
        self.changed.emit()

    def toggle(self, switch: str) -> None:
        self.change(**{switch: not getattr(self.settings, switch)})

    def setup_of(self, game: str) -> Setup:
        stored = self.settings.setups.get(game)
        return stored.checked() if stored else Setup.of(game)

    def remember(self, setup: Setup) -> None:
        self.change(setups={**self.settings.setups, setup.game: setup})

    def _give_up_saving(self, error: OSError) -> None:
        self._writable = False
        text = translate(
            "settings", "The settings cannot be saved ({cause}). They will last until you quit."
        )
        self.trouble.emit(text.format(cause=error))
