"""The record of a match, as versioned JSON: its rules, and each hand's deal and actions."""

from codecs import BOM_UTF8
from datetime import datetime
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, structs

from paizhuo.core.errors import InputError, quote
from paizhuo.core.game import Deal
from paizhuo.core.moves import Action
from paizhuo.table.setup import LONGEST_NAME, Setup

FORMAT = "paizhuo-record"
VERSION = 1
MOST_BYTES = 16 * 2**20

Fault = Literal["too_large", "not_a_record", "cut_off", "newer", "altered"]


class RecordError(InputError):
    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(message)
        self.fault = fault


class HandRecord(Struct):
    deal: Deal
    moves: list[tuple[int, Action]] = []
    scores: tuple[int, ...] | None = None
    """None while the hand is unfinished."""


class About(Struct, frozen=True, omit_defaults=True):
    """What a record says of its match beside the play."""

    started: datetime | None = None
    players: tuple[Annotated[str, Meta(max_length=LONGEST_NAME)], ...] = ()
    """By seat; empty for a bot, or for a player who has no name."""
    seat: int | None = None
    """Of whoever kept the record."""
    practice: bool = False
    """A move was taken back, or play began from a replay."""

    def dated(self) -> "About":
        now = datetime.now().astimezone().replace(microsecond=0)
        return structs.replace(self, started=self.started or now)


class Record(Struct):
    setup: Setup
    hands: list[HandRecord] = []
    about: About = About()

    @property
    def scores(self) -> tuple[tuple[int, ...], ...]:
        """Of each finished hand."""
        return tuple(hand.scores for hand in self.hands if hand.scores is not None)

    def finished_hands(self) -> "Record":
        """Without a hand in play, whose cards are still secret."""
        return Record(self.setup, self.hands[: len(self.scores)], self.about)

    def only(self, hand: int) -> "Record":
        """One hand, counted from 0, as a match of its own."""
        return Record(structs.replace(self.setup, hands=1), [self.hands[hand]], self.about)

    def up_to(self, hand: int, moves: int) -> "Record":
        """For practice from after so many moves of that hand."""
        cut = HandRecord(self.hands[hand].deal, self.hands[hand].moves[:moves])
        about = structs.replace(self.about, practice=True)
        return Record(self.setup, [*self.hands[:hand], cut], about)


class WrittenHand(Struct, frozen=True, omit_defaults=True):
    """A hand in notation, as files, the archive and the network hold it."""

    first: int
    cards: str
    moves: list[str]
    scores: tuple[int, ...] | None
    lots: tuple[int, ...] = ()

    @classmethod
    def of(cls, hand: HandRecord) -> "WrittenHand":
        moves = [f"{seat} {action}" for seat, action in hand.moves]
        return cls(hand.deal.first, " ".join(hand.deal.cards), moves, hand.scores, hand.deal.lots)

    def read(self) -> HandRecord:
        deal = Deal(self.first, tuple(self.cards.split()), self.lots)
        return HandRecord(deal, [_read_move(move) for move in self.moves], self.scores)


class _Header(Struct):
    format: str
    version: int


class _WrittenRecord(_Header, kw_only=True, omit_defaults=True):
    setup: Setup
    about: About = About()
    hands: list[WrittenHand]


def write_record(record: Record) -> bytes:
    hands = [WrittenHand.of(hand) for hand in record.hands]
    written = _WrittenRecord(FORMAT, VERSION, setup=record.setup, about=record.about, hands=hands)
    return msgspec.json.format(msgspec.json.encode(written), indent=1) + b"\n"


def read_record(data: bytes) -> Record:
    """Checks the form only; `replay` checks the play."""
    if len(data) > MOST_BYTES:
        raise RecordError("too_large", f"a record is at most {MOST_BYTES // 2**20} MiB")
    try:
        text = data.decode("utf-8-sig")
        header = msgspec.json.decode(text, type=_Header)
    except (ValueError, RecursionError) as error:
        fault: Fault = "cut_off" if _ends_early(data, str(error)) else "not_a_record"
        raise RecordError(fault, f"not a readable record: {error}") from error
    if header.format != FORMAT:
        problem = f"not a readable record: its format is {quote(header.format)}"
        raise RecordError("not_a_record", problem)
    if header.version != VERSION:
        problem = f"it is version {quote(header.version)}, and this program reads {VERSION}"
        raise RecordError("newer" if header.version > VERSION else "altered", problem)
    try:
        written = msgspec.json.decode(text, type=_WrittenRecord)
        setup, about = written.setup.checked(), written.about
        if about.seat not in (None, *range(setup.seats)) or len(about.players) > setup.seats:
            raise InputError(f"about does not fit a table of {setup.seats}")
        return Record(setup, [hand.read() for hand in written.hands], about)
    except (ValueError, RecursionError) as error:
        raise RecordError("altered", f"not a readable record: {error}") from error


def _ends_early(data: bytes, error: str) -> bool:
    after_minus = data.endswith(b"-") and data.removeprefix(BOM_UTF8).startswith(b"{")
    return after_minus or bool(data and ("truncated" in error or "unexpected end of data" in error))


def _read_move(move: str) -> tuple[int, Action]:
    seat, _, action = move.partition(" ")
    if not seat.isdecimal():
        raise InputError(f"the move {quote(move)} does not start with a seat")
    return int(seat), Action.parse(action)
