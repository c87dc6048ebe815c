"""A game's rules in brief, and the house rules in force."""

from collections.abc import Iterable, Sequence

from paizhuo.table.setup import Setup
from paizhuo_desktop.art.palette import HIGHLIGHT
from paizhuo_desktop.games import PRESENTERS
from paizhuo_desktop.language import translate
from paizhuo_desktop.widgets.kit import Kit, Part
from paizhuo_desktop.widgets.sheet import Sheet


class RulesSheet(Sheet):
    panel_width = 1200

    def __init__(self, setups: Sequence[Setup]) -> None:
        super().__init__()
        self._setups = {setup.game: setup for setup in setups}
        self._setup = setups[0]

    def title(self) -> str:
        words = PRESENTERS[self._setup.game].words
        return f"{words.title()} · {words.rules_name(self._setup)}"

    def body(self, kit: Kit) -> Iterable[Part]:
        setup, words = self._setup, PRESENTERS[self._setup.game].words
        if len(self._setups) > 1:
            titles = {game: PRESENTERS[game].words.title() for game in self._setups}
            yield kit.row(None, kit.choice("game", titles, setup.game, self._turn_to), None)
        for heading, text in words.primer(setup.typed_rules()):
            yield kit.heading(heading)
            yield kit.label(text, 22)
        yield kit.heading(translate("rules", "House rules in force"))
        for key, option in words.options().items():
            value = kit.label(option.value(setup.rules[key]), 24, HIGHLIGHT, bold=True, wrap=False)
            yield kit.rule()
            yield kit.field(option.label, option.explanation, value)

    def _turn_to(self, game: str) -> None:
        self._setup = self._setups[game]
        self.refresh()
