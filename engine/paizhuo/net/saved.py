"""What lets people back to a table: their tokens, and the room as it is stored."""

import secrets

from msgspec import Struct


def new_token() -> str:
    return secrets.token_urlsafe(24)


class SavedMember(Struct, frozen=True):
    token: str
    name: str
    avatar: int
    seat: int | None
    host: bool


class SavedRoom(Struct, frozen=True):
    """What, beside its match, reopens a table so that its guests' tokens still hold."""

    table: str
    port: int
    match: int
    clock: int | None
    password: str
    members: tuple[SavedMember, ...]
    hints: bool = True

    @property
    def host_token(self) -> str:
        return next((member.token for member in self.members if member.host), new_token())
