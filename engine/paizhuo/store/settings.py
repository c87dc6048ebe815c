"""The player's settings, as one versioned JSON file."""

import os
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from paizhuo.core.errors import InputError
from paizhuo.table.setup import LONGEST_NAME, Setup

VERSION = 1

Language = Literal["system", "zh_CN", "zh_TW", "en"]
Speed = Literal["slow", "normal", "fast", "fastest", "instant"]


class Ticket(Struct, frozen=True):
    """What it takes to come back to a seat at someone's table."""

    table: str
    addresses: Annotated[tuple[str, ...], Meta(min_length=1)]
    token: str
    returning: bool = False
    """The seat was never left, so the app goes back to it when it starts."""


class Settings(Struct, frozen=True):
    version: int = VERSION
    language: Language = "system"
    speed: Speed = "normal"
    sound: bool = True
    gather_bombs: bool = True
    card_counter: bool = True
    auto_pass: bool = False
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    hosted_game: str = ""
    tickets: tuple[Ticket, ...] = ()
    """The latest first."""
    setups: dict[str, Setup] = {}
    """The last set-up of each game."""


def read_settings(path: Path) -> Settings:
    """The defaults if there is no file; `InputError` if there is one that cannot be used."""
    if not path.exists():
        return Settings()
    try:
        settings = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=Settings)
        if settings.version != VERSION:
            raise InputError(f"it is version {settings.version}, and this program reads {VERSION}")
        for game, setup in settings.setups.items():
            if setup.checked().game != game:
                raise InputError(f"the set-up of {setup.game} is filed under another game")
    except (ValueError, RecursionError) as error:
        raise InputError(str(error)) from error
    return settings


def write_settings(path: Path, settings: Settings) -> None:
    """By rename, so that a crash leaves the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
    draft.replace(path)
