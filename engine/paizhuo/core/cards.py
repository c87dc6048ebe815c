"""Playing cards. A card is its notation: rank and suit, as in `10h`, or `SJ` or `BJ`."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from paizhuo.core.errors import InputError, quote
from paizhuo.core.notation import tidy

FACES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "dchs"
"""Low to high, where suits rank."""
JOKERS = ("SJ", "BJ")
NATURALS = tuple(face + suit for face in FACES for suit in SUITS)
PACK = (*NATURALS, *JOKERS)

_SUIT_NAMES = {
    **dict.fromkeys(("黑桃", "♠", "♤"), "s"),
    **dict.fromkeys(("红桃", "紅桃", "红心", "紅心", "♥", "♡"), "h"),
    **dict.fromkeys(("梅花", "草花", "♣", "♧"), "c"),
    **dict.fromkeys(("方块", "方塊", "方片", "♦", "♢"), "d"),
}
_JOKER_NAMES = {"sj": "SJ", "小王": "SJ", "小鬼": "SJ", "bj": "BJ", "大王": "BJ", "大鬼": "BJ"}
_FACE, _SUIT = "10|[2-9atjqk]", "|".join(_SUIT_NAMES)
# A suit's letter only follows its rank, or SJ would be the jack of spades.
_CARD = re.compile(
    rf"(?P<joker>{'|'.join(_JOKER_NAMES)})"
    rf"|(?P<before>{_SUIT}) ?(?P<second>{_FACE})"
    rf"|(?P<first>{_FACE})(?P<after>[{SUITS}]|{_SUIT})"
)


def parse_cards(text: str) -> tuple[str, ...]:
    """Read `As 10h BJ`, or the same as people type it: `黑桃A，T♥ 大王`."""
    plain = tidy(text)
    if rest := _CARD.sub(" ", plain).split():
        raise InputError(f"cannot read {quote(rest[0])} in {quote(text)}; write cards as As 10h BJ")
    return tuple(map(_card, _CARD.finditer(plain)))


def _card(found: re.Match[str]) -> str:
    if found["joker"]:
        return _JOKER_NAMES[found["joker"]]
    face, suit = found["first"] or found["second"], found["before"] or found["after"]
    return face.upper().replace("T", "10") + _SUIT_NAMES.get(suit, suit)


def face_of(card: str) -> str:
    return card if card in JOKERS else card[:-1]


def check_copies(cards: Iterable[str], deck: Sequence[str]) -> None:
    for card, copies in Counter(cards).items():
        if copies > deck.count(card):
            raise InputError(f"there are {copies} of {card}; the deck has only {deck.count(card)}")
