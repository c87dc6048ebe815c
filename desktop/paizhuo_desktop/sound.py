"""Sound effects."""

import logging
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl

from paizhuo_assets import asset
from paizhuo_desktop.preferences import Preferences

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Speaker(QObject):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._preferences = preferences
        self._effects: dict[str, QSoundEffect] | None = None

    def prepare(self) -> None:
        """Load the sounds. Not at start-up, where the audio system would delay the first frame."""
        if self._effects is not None or not self._preferences.settings.sound:
            return
        self._effects = {}
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError as error:
            logging.warning("playing without sound: %s", error)
            return
        if QMediaDevices.audioOutputs():
            for path in asset("sounds").glob("*.wav"):
                self._effects[path.stem] = effect = QSoundEffect(self)
                effect.setSource(QUrl.fromLocalFile(path))

    def play(self, name: str) -> None:
        self.prepare()
        if self._preferences.settings.sound and self._effects:
            self._effects[name].play()
