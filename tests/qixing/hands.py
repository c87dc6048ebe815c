"""Seeded hands that are rich in wins, and seeded house rules."""

from paizhuo.core.cards import JOKERS
from paizhuo.games.qixing.rules import OPTIONS, Rules
from tests.qixing.reference import FACES

SHAPES = ("2222", "332", "422", "44", "53", "62", "8")


def any_rules(rng):
    return Rules(**{key: rng.choice(option.choices) for key, option in OPTIONS.declared.items()})


def _ranks(rng):
    """A pattern, or something close to one."""
    low, other = rng.randint(1, 13), rng.randint(1, 13)
    run = [(low + step - 1) % 13 + 1 for step in range(8)]
    order = run if rng.random() < 0.6 else rng.sample(range(1, 14), 4)
    sizes = rng.choice(SHAPES)[:: rng.choice((1, -1))]
    sets = [rank for size, rank in zip(sizes, order, strict=False) for _ in range(int(size))]
    mixed = [run[:5] + [other] * 3, [5, 10, 13] * 2 + [other] * 2, [5, 10, 13] + [other] * 5]
    ranks = rng.choice([sets, sets, sets, run, *mixed])
    return [rng.randint(1, 13) if rng.random() < 0.05 else rank for rank in ranks]


def eight_cards(rng, jokers):
    """In no order, so the last may serve as the winning card."""
    suits = rng.choice(("h", "s", "hd", "sc", "shcd", "shcd"))
    cards = rng.sample(JOKERS * 3, jokers)
    for rank in rng.sample(_ranks(rng), 8 - jokers):
        liked = [*rng.sample(suits, len(suits)), *"shcd"]
        copies = (FACES[rank - 1] + suit for suit in liked)
        cards.append(next(card for card in copies if cards.count(card) < 2))
    return tuple(rng.sample(cards, 8))
