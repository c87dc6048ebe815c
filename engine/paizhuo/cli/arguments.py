"""Arguments that several commands take."""

import unicodedata
from typing import Annotated

import typer

from paizhuo.core.errors import InputError, quote

Preset = Annotated[str | None, typer.Option(help="A preset of the game's rules.")]
Rules = Annotated[
    list[str] | None, typer.Option(metavar="KEY=VALUE", help="A house rule; may be repeated.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def read_rules(pairs: list[str] | None) -> dict[str, object]:
    rules: dict[str, object] = {}
    for pair in pairs or ():
        key, equals, value = unicodedata.normalize("NFKC", pair).partition("=")
        if not equals:
            raise InputError(f"--rule takes KEY=VALUE, not {quote(pair)}")
        rules[key] = value
    return rules
