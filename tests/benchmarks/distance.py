"""Distance to ready against the `mahjong` package's shanten: `python -m tests.benchmarks.distance`.

Every hand is distinct and is asked once. The first pass fills the tables of suits as it goes; the
second is on other hands. Hands with four alike are timed but not compared: seven pairs and a
wait on a fifth copy differ between the games.
"""

from random import Random
from time import process_time

from mahjong.shanten import Shanten

from paizhuo.bots.kawuxing.kernel.distance import distance
from paizhuo.core.tiles import COPIES, KINDS, count_tiles

HANDS = 20_000


def distinct_hands(count):
    """Of 13 and of 14 tiles in turn, as copies by kind."""
    rng, hands = Random(2026), {}
    while len(hands) < count:
        counts = count_tiles(rng.sample(KINDS * COPIES, 13 + len(hands) % 2))
        hands[tuple(counts)] = counts
    return list(hands.values())


def in_34_kinds(counts):
    """With no characters and no winds."""
    return [0] * 9 + counts[:18] + [0] * 4 + counts[18:]


def their_distance(counts):
    return Shanten.calculate_shanten(counts, use_kokushi=False)


def timed(function, hands):
    started = process_time()
    answers = [function(hand) for hand in hands]
    return answers, len(hands) / (process_time() - started)


def measure() -> dict[str, float]:
    hands = distinct_hands(2 * HANDS)
    first, cold = timed(distance, hands[:HANDS])
    second, warm = timed(distance, hands[HANDS:])
    theirs, their_rate = timed(their_distance, [in_34_kinds(hand) for hand in hands])
    answers = zip(hands, first + second, theirs, strict=True)
    compared = [(hand, ours, other) for hand, ours, other in answers if COPIES not in hand]
    differing = [each for each in compared if each[1] != each[2]]
    assert not differing, differing[0]
    return {
        "cold_per_second": cold,
        "warm_per_second": warm,
        "mahjong_per_second": their_rate,
        "cold_ratio": cold / their_rate,
        "warm_ratio": warm / their_rate,
        "table_cost_ms": 1000 * HANDS * (1 / cold - 1 / warm),
        "hands_agreeing": len(compared),
    }


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name}: {figure:,.1f}")
    print("target: a ratio of at least 5")
