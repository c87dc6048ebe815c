"""The one exception for input that a person can correct."""

from collections.abc import Iterable

_LONGEST_QUOTE = 40


class InputError(ValueError):
    """Its message is one line that names the cause."""


def quote(value: object) -> str:
    """Somebody's input, short enough for a one-line message."""
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def unknown(what: str, value: object, choices: Iterable[str]) -> InputError:
    return InputError(f"unknown {what} {quote(value)}; choose from {', '.join(choices)}")
