"""How long Qixing takes to find all of a hand's waits: `python -m tests.benchmarks.waits`."""

from random import Random
from statistics import median
from timeit import repeat

from paizhuo.core.cards import JOKERS
from paizhuo.games.qixing.forms import FormIndex
from paizhuo.games.qixing.rules import Rules, sort_cards
from paizhuo.games.qixing.scoring import waits
from tests.qixing.hands import eight_cards

RULES = Rules()
HANDS = 200
REPEATS = 5


def milliseconds(work):
    return median(repeat(work, number=1, repeat=REPEATS)) * 1000


def timed_hand(rng, jokers):
    cards = eight_cards(rng, jokers)
    spare = next(index for index, card in enumerate(cards) if card not in JOKERS)
    hand = sort_cards(cards[:spare] + cards[spare + 1 :])
    return milliseconds(lambda: waits(RULES, hand)), hand


def main():
    print(f"building the form index, once: {milliseconds(lambda: FormIndex(False)):.1f} ms")
    for jokers in range(7):
        rng = Random(jokers)
        time, hand = max(timed_hand(rng, jokers) for _ in range(HANDS))
        print(f"{jokers} jokers, worst of {HANDS} hands ({' '.join(hand)}): {time:.2f} ms")
    print("target: under 5 ms")


if __name__ == "__main__":
    main()
