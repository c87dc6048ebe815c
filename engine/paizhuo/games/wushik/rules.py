"""The house rules of 510K."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from msgspec import Struct

from paizhuo.core.cards import PACK, face_of
from paizhuo.core.options import Options
from paizhuo.games.climbing.plays import Ladder

SEATS = 4
SIDES = ((0, 2), (1, 3))
DECK = PACK * 2
HAND_SIZE = len(DECK) // SEATS
POINTS = {card: {"5": 5, "10": 10, "K": 10}.get(face_of(card), 0) for card in PACK}


class Rules(Struct, frozen=True):
    straights: bool = True
    wings: Literal["singles_and_pairs", "pairs", "none"] = "singles_and_pairs"
    shortest_pair_run: Literal[2, 3] = 2
    suited_510k_by_suit: bool = True
    binding_pass: bool = False
    left_points: Literal["deducted", "to_opponents"] = "deducted"
    partner_leads: bool = True
    target: Literal[None, 500, 1000] = None


OPTIONS = Options({"standard": Rules()})


@cache
def ladder_of(rules: Rules) -> Ladder:
    return Ladder(
        decks=2,
        straights=rules.straights,
        shortest_pair_run=rules.shortest_pair_run,
        wings={"singles_and_pairs": (1, 2), "pairs": (2,), "none": ()}[rules.wings],
        five_ten_king="by_suit" if rules.suited_510k_by_suit else "suits_tie",
    )


def partner_of(seat: int) -> int:
    return (seat + 2) % SEATS


def points_in(cards: Iterable[str]) -> int:
    return sum(POINTS[card] for card in cards)
