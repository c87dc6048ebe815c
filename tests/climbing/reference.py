"""The plays of 510K, read slowly and straight from the rule book."""

from collections import Counter

from tests.climbing.shorthand import LETTERS, letters

RUN = "3456789TJQKA"
BODIES = [*LETTERS, *(RUN[low:high] for low in range(12) for high in range(low + 2, 13))]


def readings(hand, rules):
    """Every (kind, cards per rank, ranks, lowest rank or suit, cards per wing) the cards can be."""
    text = letters(hand)
    if text == "ssbb":
        return [("jokers",)]
    if text == "5TK":
        suits = {card[-1] for card in hand}
        if len(suits) > 1:
            return [("mixed_510k",)]
        return [("suited_510k", "dchs".index(*suits) if rules.suited_510k_by_suit else 0)]
    if len(set(text)) == 1 and len(text) >= 4:
        return [("bomb", len(text), LETTERS.index(text[0]))]
    counts = Counter(text)
    shortest = {1: 5 if rules.straights else 99, 2: rules.shortest_pair_run, 3: 2}
    return [
        ("plain", width, len(body), LETTERS.index(body[0]), wing)
        for body in BODIES
        for width in (1, 2, 3)
        if counts[body[0]] == width and all(counts[rank] == width for rank in body)
        if len(body) == 1 or len(body) >= shortest[width]
        for wing in _wings(body, width, counts, rules)
    ]


def _wings(body, width, counts, rules):
    rest = {rank: count for rank, count in counts.items() if rank not in body}
    if not rest:
        yield 0
    if width != 3 or rules.wings == "none":
        return
    if list(rest.values()) == [2] * len(body):
        yield 2
    if rules.wings == "singles_and_pairs" and sum(rest.values()) == len(body):
        triples = [rank for rank, count in rest.items() if count == 3]
        lengthens = any(body + rank in RUN or rank + body in RUN for rank in triples)
        if max(rest.values()) < 4 and not lengthens and not {"s", "b"} <= set(rest):
            yield 1


def beats(mine, theirs):
    order = ["plain", "mixed_510k", "suited_510k", "bomb", "jokers"]
    if mine[0] == theirs[0] == "plain":
        return (mine[1:3], mine[4]) == (theirs[1:3], theirs[4]) and mine[3] > theirs[3]
    return (order.index(mine[0]), *mine[1:]) > (order.index(theirs[0]), *theirs[1:])
