"""The record of a match, as versioned JSON: its rules, and each hand's deal and actions."""

import msgspec
from msgspec import Struct

from paizhuo.core.errors import InputError, quote
from paizhuo.core.game import Deal
from paizhuo.core.moves import Action
from paizhuo.table.setup import Setup

FORMAT = "paizhuo-record"
VERSION = 1
MOST_BYTES = 16 * 2**20


class HandRecord(Struct):
    deal: Deal
    moves: list[tuple[int, Action]] = []
    scores: tuple[int, ...] | None = None
    """None while the hand is unfinished."""


class Record(Struct):
    setup: Setup
    hands: list[HandRecord] = []

    @property
    def scores(self) -> tuple[tuple[int, ...], ...]:
        """Of each finished hand."""
        return tuple(hand.scores for hand in self.hands if hand.scores is not None)


class _Header(Struct):
    format: str
    version: int


class _StoredHand(Struct, omit_defaults=True):
    first: int
    cards: str
    moves: list[str]
    scores: tuple[int, ...] | None
    lots: tuple[int, ...] = ()


class _StoredRecord(_Header):
    setup: Setup
    hands: list[_StoredHand]


def write_record(record: Record) -> bytes:
    hands = [
        _StoredHand(
            hand.deal.first,
            " ".join(hand.deal.cards),
            [f"{seat} {action}" for seat, action in hand.moves],
            hand.scores,
            hand.deal.lots,
        )
        for hand in record.hands
    ]
    stored = _StoredRecord(FORMAT, VERSION, record.setup, hands)
    return msgspec.json.format(msgspec.json.encode(stored), indent=1) + b"\n"


def read_record(data: bytes) -> Record:
    """Checks the form only; `replay` checks the play."""
    if len(data) > MOST_BYTES:
        raise InputError(f"a record is at most {MOST_BYTES // 2**20} MiB")
    try:
        text = data.decode("utf-8-sig")
        header = msgspec.json.decode(text, type=_Header)
        if header.format != FORMAT:
            raise InputError(f"its format is {quote(header.format)}")
        if header.version != VERSION:
            raise InputError(f"it is version {header.version}, and this program reads {VERSION}")
        stored = msgspec.json.decode(text, type=_StoredRecord)
        return Record(stored.setup.checked(), [_read_hand(hand) for hand in stored.hands])
    except (ValueError, RecursionError) as error:
        raise InputError(f"not a readable record: {error}") from error


def _read_hand(hand: _StoredHand) -> HandRecord:
    moves = []
    for move in hand.moves:
        seat, _, action = move.partition(" ")
        if not seat.isdecimal():
            raise InputError(f"the move {quote(move)} does not start with a seat")
        moves.append((int(seat), Action.parse(action)))
    return HandRecord(Deal(hand.first, tuple(hand.cards.split()), hand.lots), moves, hand.scores)
