"""Sound effects, and calls spoken by the system's own voices."""

import logging
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, QUrl

from paizhuo_assets import asset
from paizhuo_desktop.language import current_language
from paizhuo_desktop.preferences import Preferences

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect
    from PySide6.QtTextToSpeech import QTextToSpeech


class Speaker(QObject):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._preferences = preferences
        self.effects: dict[str, QSoundEffect] | None = None
        self.voice: QTextToSpeech | None = None
        self._voice_language = ""
        self._speaks = False

    def prepare(self) -> None:
        """Not at start-up, where the audio system would delay the first frame."""
        settings = self._preferences.settings
        if settings.sound and self.effects is None:
            self.effects = self._load_effects()
        if settings.sound and settings.speech and self.effects:
            self._find_voice()

    @property
    def speaks(self) -> bool:
        """Whether the system has a voice for the present language."""
        self.prepare()
        return self._speaks

    def play(self, name: str) -> None:
        self.prepare()
        if self._preferences.settings.sound and self.effects:
            self.effects[name].setVolume(self._volume**2)
            self.effects[name].play()

    def say(self, words: str) -> None:
        """It cuts short whatever was being said, and so never lags behind the table."""
        settings = self._preferences.settings
        if settings.sound and settings.speech and self.speaks and self.voice:
            self.voice.setVolume(self._volume)
            self.voice.say(words)

    @property
    def _volume(self) -> float:
        """As it is heard. An effect wants the amplitude, which is about its square."""
        return self._preferences.settings.volume / 100

    def _load_effects(self) -> dict[str, "QSoundEffect"]:
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError as error:
            logging.warning("playing without sound: %s", error)
            return {}
        effects = {}
        for path in asset("sounds").glob("*.wav") if QMediaDevices.audioOutputs() else ():
            effects[path.stem] = QSoundEffect(self)
            effects[path.stem].setSource(QUrl.fromLocalFile(path))
        return effects

    def _find_voice(self) -> None:
        if self._voice_language == current_language():
            return
        if self.voice is None:
            from PySide6.QtTextToSpeech import QTextToSpeech

            self.voice = QTextToSpeech(self)
        # Some engines list their voices only a moment after they start.
        locales = self.voice.availableLocales()
        starting = not locales and self.voice.errorReason() == self.voice.ErrorReason.NoError
        self._voice_language, wanted = (
            "" if starting else current_language(),
            QLocale(current_language()),
        )
        fitting = [locale for locale in locales if locale.language() == wanted.language()]
        self._speaks = bool(fitting)
        if fitting:
            self.voice.setLocale(wanted if wanted in fitting else fitting[0])
