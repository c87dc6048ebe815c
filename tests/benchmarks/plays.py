"""How long 510K takes to list a full hand's leads: `python -m tests.benchmarks.plays`."""

from random import Random
from statistics import median, quantiles
from time import perf_counter

from paizhuo.games import GAMES
from paizhuo.games.wushik.rules import Rules
from tests.climbing.shorthand import cards
from tests.wushik.scenario import fixed_deal

GAME, RULES = GAMES["wushik"], Rules()
WORST = "3 4 5 6 7 8 999 TTT JJJ QQQ KKK AAA 2 s b"
"""The hand with the most plays that hill climbing over rank counts has found."""
REPEATS = 200
DEALS = 2000


def lead(deal):
    """The milliseconds that `legal` takes for the leader, and its number of plays."""
    state, _ = GAME.advance(GAME.start(RULES, deal)[0])
    view = GAME.view(state, deal.first)
    began = perf_counter()
    plays = GAME.legal(view)
    return (perf_counter() - began) * 1000, len(plays)


def summary(deals):
    times, plays = zip(*map(lead, deals), strict=True)
    p99 = quantiles(times, n=100)[98]
    return f"up to {max(plays)} plays, median {median(times):.2f} ms, p99 {p99:.2f} ms"


def main():
    print(f"worst hand ({WORST}):", summary([fixed_deal(" ".join(cards(WORST)))] * REPEATS))
    print(f"{DEALS} random deals:", summary(GAME.deal(RULES, Random(n), 0) for n in range(DEALS)))
    print("target: under 20 ms")


if __name__ == "__main__":
    main()
