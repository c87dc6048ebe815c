"""The settings. Each takes effect at once."""

from collections.abc import Iterable, Mapping

from paizhuo_desktop.language import translate
from paizhuo_desktop.preferences import Preferences
from paizhuo_desktop.widgets.kit import Kit, Part
from paizhuo_desktop.widgets.sheet import Sheet


class SettingsSheet(Sheet):
    panel_width = 1120

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences

    def title(self) -> str:
        return translate("settings", "Settings")

    def body(self, kit: Kit) -> Iterable[Part]:
        # A language is named in itself, for whoever cannot read the present one.
        languages = {
            "system": translate("settings", "System"),
            "zh_CN": "简体中文",
            "zh_TW": "繁體中文",
            "en": "English",
        }
        speeds = {
            "slow": translate("settings", "Slow"),
            "normal": translate("settings", "Normal"),
            "fast": translate("settings", "Fast"),
            "fastest": translate("settings", "Very fast"),
            "instant": translate("settings", "Instant"),
        }
        switch = {False: translate("options", "Off"), True: translate("options", "On")}
        yield self._field(kit, "language", translate("settings", "Language"), languages)
        yield kit.rule()
        paces = translate("settings", "Of every animation and every bot's pause.")
        yield self._field(kit, "speed", translate("settings", "Speed"), speeds, paces)
        yield kit.rule()
        yield self._field(kit, "sound", translate("settings", "Sound"), switch)
        yield kit.rule()
        counts = translate("settings", "In climbing games, the cards of each rank still to come.")
        yield self._field(
            kit, "card_counter", translate("settings", "Card counter"), switch, counts
        )
        yield kit.rule()
        passes = translate("settings", "Pass for me when nothing in my hand beats the table.")
        yield self._field(kit, "auto_pass", translate("settings", "Auto-pass"), switch, passes)

    def _field(
        self,
        kit: Kit,
        key: str,
        label: str,
        choices: Mapping[str, str] | Mapping[bool, str],
        explanation: str = "",
    ) -> Part:
        def change(value: object) -> None:
            self._preferences.change(**{key: value})

        chosen = getattr(self._preferences.settings, key)
        return kit.field(label, explanation, kit.choice(key, dict(choices.items()), chosen, change))
