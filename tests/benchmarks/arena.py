"""Random classic Dou Dizhu through the whole engine, beside RLCard's game logic."""

from random import Random
from statistics import median
from time import perf_counter

from rlcard.games.doudizhu.game import DoudizhuGame

from paizhuo import Setup
from paizhuo.table.arena import Contest, run_arena

ROUNDS, DEALS = 5, 150


def our_rate(seed):
    contest = Contest(Setup.of("doudizhu", "classic", hands=1), ("random", "random"), seed)
    report = run_arena(contest, DEALS)
    return report.moves / report.seconds


def their_rate(seed):
    game, rng, moves = DoudizhuGame(), Random(seed), 0
    game.np_random.seed(seed)
    began = perf_counter()
    for _ in range(DEALS):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(rng.choice(state["actions"]))
            moves += 1
    return moves / (perf_counter() - began)


def measure():
    """Moves a second, in alternating rounds."""
    rounds = [(our_rate(seed), their_rate(seed)) for seed in range(ROUNDS)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    return {"paizhuo": ours, "rlcard": theirs}


if __name__ == "__main__":
    print(measure())
