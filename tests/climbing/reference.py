"""The plays of 510K and Dou Dizhu, read slowly and straight from the rule books."""

from collections import Counter
from typing import NamedTuple

from tests.climbing.shorthand import LETTERS, letters

RUN = "3456789TJQKA"
BODIES = [*LETTERS, *(RUN[low:high] for low in range(12) for high in range(low + 2, 13))]


class Book(NamedTuple):
    """What a rule book allows. The defaults are those of 510K."""

    decks: int = 2
    straights: bool = True
    shortest_pair_run: int = 2
    wings: str = "singles_and_pairs"
    five_ten_king: bool = True
    suited_510k_by_suit: bool = True
    four_with_two: bool = False
    chains: bool = False


CLASSIC = Book(decks=1, shortest_pair_run=3, five_ten_king=False, four_with_two=True)
SEVEN_STAR = Book(shortest_pair_run=3, wings="pairs", five_ten_king=False, chains=True)


def readings(hand, rules):
    """Every (kind, cards per rank, ranks, lowest rank or suit, cards per wing) the cards can be."""
    text = letters(hand)
    if text == "s" * rules.decks + "b" * rules.decks:
        return [("jokers",)]
    if text == "5TK" and rules.five_ten_king:
        suits = {card[-1] for card in hand}
        if len(suits) > 1:
            return [("mixed_510k",)]
        return [("suited_510k", "dchs".index(*suits) if rules.suited_510k_by_suit else 0)]
    counts = Counter(text)
    stars = min(counts.values(), default=0)
    linked = len(counts) == 1 or (rules.chains and "".join(counts) in RUN)
    if linked and stars >= 4 and set(counts.values()) == {stars}:
        return [("bomb", len(text), stars, LETTERS.index(text[0]))]
    shortest = {1: 5 if rules.straights else 99, 2: rules.shortest_pair_run, 3: 2, 4: 99}
    return [
        ("plain", width, len(body), LETTERS.index(body[0]), wing)
        for body in BODIES
        for width in (1, 2, 3, 4)
        if counts[body[0]] == width and all(counts[rank] == width for rank in body)
        if len(body) == 1 or len(body) >= shortest[width]
        for wing in _wings(body, width, counts, rules)
    ]


def _wings(body, width, counts, rules):
    rest = {rank: count for rank, count in counts.items() if rank not in body}
    if not rest:
        yield 0
    if not {3: rules.wings != "none", 4: rules.four_with_two}.get(width):
        return
    wings = len(body) if width == 3 else 2
    if list(rest.values()) == [2] * wings:
        yield 2
    if rules.wings == "singles_and_pairs" and sum(rest.values()) == wings:
        triples = [rank for rank, count in rest.items() if count == 3]
        lengthens = any(body + rank in RUN or rank + body in RUN for rank in triples)
        if max(rest.values()) < 4 and not lengthens and not {"s", "b"} <= set(rest):
            yield 1


def beats(mine, theirs):
    order = ["plain", "mixed_510k", "suited_510k", "bomb", "jokers"]
    if mine[0] == theirs[0] == "plain":
        return (mine[1:3], mine[4]) == (theirs[1:3], theirs[4]) and mine[3] > theirs[3]
    return (order.index(mine[0]), *mine[1:]) > (order.index(theirs[0]), *theirs[1:])
