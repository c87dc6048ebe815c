"""Match set-up, generated from the game's option declarations."""

from collections.abc import Callable, Iterable
from functools import partial

from paizhuo.core.options import Value
from paizhuo.games import GAMES
from paizhuo.table.setup import Setup
from paizhuo_desktop.games import PRESENTERS
from paizhuo_desktop.language import translate
from paizhuo_desktop.preferences import Preferences
from paizhuo_desktop.widgets.buttons import Pill
from paizhuo_desktop.widgets.kit import Kit, Part
from paizhuo_desktop.widgets.sheet import Sheet

_HAND_COUNTS = (1, 4, 8, 12, 16)


class SetupSheet(Sheet):
    """Each choice is remembered as it is made."""

    panel_width = 1280

    def __init__(
        self, preferences: Preferences, game: str, start: Callable[[Setup], None] | None
    ) -> None:
        super().__init__()
        self._preferences, self._start = preferences, start
        self._game, self._words = GAMES[game], PRESENTERS[game].words

    @property
    def _setup(self) -> Setup:
        return self._preferences.setup_of(self._game.id)

    def title(self) -> str:
        return f"{self._words.title()} · {self._words.rules_name(self._setup)}"

    def body(self, kit: Kit) -> Iterable[Part]:
        setup, words = self._setup, self._words
        if len(words.presets()) > 1:
            presets = kit.choice("preset", words.presets(), setup.preset, self._choose_preset)
            yield kit.field(translate("setup", "Preset"), words.preset_note(), presets)
        counts = {n: str(n) for n in sorted({*_HAND_COUNTS, self._game.default_hands, setup.hands})}
        unused = translate("setup", "Not used under these rules.")
        yield kit.field(
            translate("setup", "Hands in a match"),
            "" if self._game.counts_hands(setup.typed_rules()) else unused,
            kit.choice("hands", counts, setup.hands, self._choose_hands),
        )
        wording = words.options()
        for key, option in self._game.options.declared.items():
            text = wording[key]
            labels = {value: text.value(value) for value in option.choices}
            chips = kit.choice(key, labels, setup.rules[key], partial(self._choose_rule, key))
            yield kit.rule()
            yield kit.field(text.label, text.explanation, chips)

    def buttons(self, kit: Kit) -> list[Pill]:
        start = self._start
        if start is None:
            return super().buttons(kit)
        return [
            kit.pill("back", translate("setup", "Back"), "jade", self.dismiss),
            kit.pill("start", translate("setup", "Start"), "red", lambda: start(self._setup)),
        ]

    def _choose_preset(self, preset: str) -> None:
        self._preferences.remember(Setup.of(self._game.id, preset, hands=self._setup.hands))

    def _choose_hands(self, hands: int) -> None:
        setup = self._setup
        self._preferences.remember(Setup.of(setup.game, setup.preset, setup.rules, hands))

    def _choose_rule(self, key: str, value: Value) -> None:
        setup = self._setup
        rules = {**setup.rules, key: value}
        self._preferences.remember(Setup.of(setup.game, setup.preset, rules, setup.hands))
