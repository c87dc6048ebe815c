"""What a match is played by."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from paizhuo.core.errors import InputError
from paizhuo.core.options import Value
from paizhuo.games import game_named

MOST_HANDS = 1000
LONGEST_NAME = 16
"""Of a player."""


class Setup(Struct, frozen=True):
    """`rules` spells out every option, so a preset that changes later changes no stored match."""

    game: str
    preset: str
    rules: dict[str, Value]
    hands: int

    @classmethod
    def of(
        cls,
        game: str,
        preset: str | None = None,
        rules: Mapping[str, object] | None = None,
        hands: int | None = None,
    ) -> "Setup":
        """A checked set-up, with the game's defaults for whatever is left out."""
        found = game_named(game)
        hands = found.default_hands if hands is None else hands
        if not 1 <= hands <= MOST_HANDS:
            raise InputError(f"a match has 1 to {MOST_HANDS} hands, not {hands}")
        typed = found.options.rules(preset, rules)
        values = {key: getattr(typed, key) for key in found.options.declared}
        return cls(found.id, found.options.preset_named(preset), values, hands)

    def checked(self) -> "Setup":
        """For one that was read from a file."""
        return self.of(self.game, self.preset, self.rules, self.hands)

    @property
    def seats(self) -> int:
        return game_named(self.game).seats(self.typed_rules())

    def typed_rules(self) -> Any:
        return game_named(self.game).options.rules(self.preset, self.rules)
