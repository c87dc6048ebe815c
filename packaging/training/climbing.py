"""Train a climbing game's policy by self-play, and write its weights as a module.

    python packaging/training/climbing.py wushik --steps 6000
    python packaging/training/climbing.py classic --steps 6000
    python packaging/training/climbing.py seven_star --steps 4000

It is an actor and a critic. The actor is the kernel's policy, which sees one hand. The critic
sees them all, and serves only to take the luck out of the actor's gradient.
It needs the compiled kernel, and numpy and scipy from the `training` group.
"""

import argparse
import zlib
from base64 import b85encode
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.signal import lfilter  # type: ignore[import-untyped]
from scipy.sparse import csr_array  # type: ignore[import-untyped]

from paizhuo import Setup, bots
from paizhuo.bots.climbing.kernel.critic import DAMPING, Critic, critic_features
from paizhuo.bots.climbing.kernel.dice import Dice
from paizhuo.bots.climbing.kernel.features import FEATURES
from paizhuo.bots.climbing.kernel.network import SCALE, UNITS, Network
from paizhuo.bots.climbing.kernel.policy import Policy
from paizhuo.bots.climbing.kernel.selfplay import Record, Sparse
from paizhuo.bots.climbing.kernel.table import STOCK, Table
from paizhuo.bots.climbing.packing import packed, packed_suits
from paizhuo.bots.doudizhu import laws as doudizhu
from paizhuo.bots.wushik import laws as wushik
from paizhuo.games import GAMES

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

TURNS_A_STEP = 4000
DEALS = 30_000
TRACE = 0.85
"""How much of the next turn's surprise is laid to this turn's move."""
SIGNS = np.repeat(np.float32([1, -1]), UNITS // 2)  # type: ignore[arg-type]


class Course(NamedTuple):
    game: str
    preset: str | None
    house_rules: list[dict[str, Any]]
    """Drawn from evenly."""
    unit: int | None
    """The score that counts as 1. With none it is flattened, and the critic is not kept."""

    def reward(self, score: Floats) -> Floats:
        if self.unit:
            return score / np.float32(self.unit)
        # Where each bomb doubles, the rare hands with many would drown the rest.
        return np.asarray(np.sign(score) * np.minimum(np.abs(score), 16) ** 0.6, np.float32)


COURSES = {
    "classic": Course(
        "doudizhu",
        "classic",
        [*[{}] * 9, {"deal": "clumped"}],
        None,
    ),
    "seven_star": Course(
        "doudizhu",
        "seven_star",
        [*[{}] * 4, {"deal": "shuffled"}],
        doudizhu.SEVEN_STAR_UNIT,
    ),
    "wushik": Course(
        "wushik",
        None,
        [*[{}] * 8, {"binding_pass": True}, {"straights": False, "wings": "pairs"}],
        wushik.UNIT,
    ),
}


class School:
    """One set of house rules: its policy, and deals to play."""

    def __init__(self, course: Course, changes: dict[str, Any], deals: int, rng: Random) -> None:
        game = GAMES[course.game]
        rules: Any = Setup.of(course.game, course.preset, changes).typed_rules()
        self.laws = (wushik if course.game == "wushik" else doudizhu).laws_for(rules)
        self.policy = Policy(self.laws, Network(b""))
        self.critic = Critic(self.policy.planner, Network(b""), 1.0)
        size = 27 if self.laws.for_points else rules.variant.hand_size
        self._deals = []
        for _ in range(deals):
            cards, table = game.shuffle(rules, rng), Table(self.laws, wushik.CAMP, 0)
            for at in range(0, len(cards), size):
                hand = cards[at : at + size]
                place = at // size if at // size < self.laws.seats else STOCK
                table.give(place, packed(hand), packed_suits(hand))
            self._deals.append(table)

    def deal(self, rng: Random) -> Table:
        table = rng.choice(self._deals).copy()
        table.turn = rng.randrange(self.laws.seats)
        if not self.laws.for_points:
            table.crown(table.turn)
        return table


class Layer:
    """Weights by feature and unit, with Adam's moments."""

    def __init__(self, features: int, spread: float, seed: int) -> None:
        shape = features, UNITS
        self.weights: Floats = np.random.default_rng(seed).normal(0, spread, shape).astype("f4")
        self._mean, self._square = np.zeros(shape, "f4"), np.zeros(shape, "f4")
        self._steps = 0

    def climb(self, slope: Floats, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (slope - self._mean)
        self._square += max(0.005, 1 / self._steps) * (slope * slope - self._square)
        # The floor keeps the weights of rare features from wandering.
        scale = np.sqrt(self._square)
        self.weights += rate * self._mean / (scale + 0.05 * scale.mean() + 1e-9)
        np.clip(self.weights, -127 / SCALE, 127 / SCALE, out=self.weights)

    def to_bytes(self) -> bytes:
        return bytes((np.rint(self.weights * SCALE) + 128).astype(np.uint8))


def as_array(numbers: Any) -> Ints:
    return np.frombuffer(numbers, np.int64)


def as_matrix(sparse: Sparse, features: int) -> Any:
    rows, ends = as_array(sparse.rows), as_array(sparse.ends)
    return csr_array((np.ones(len(rows), "f4"), rows, ends), shape=(len(ends) - 1, features))


def criticise(
    critic: Layer, record: Record, banked: Floats, ends: Ints, rewards: Floats, rate: float
) -> Floats:
    """Teach the critic, and tell how much better than it expected each turn came out."""
    signs = as_array(record.turns)[2::4].astype("f4")
    wholes = as_matrix(record.wholes, len(critic.weights))
    units = np.maximum(wholes @ critic.weights, 0)
    values = banked + signs * (units @ SIGNS) / DAMPING
    following = np.roll(values, -1)
    following[ends - 1] = rewards
    traced = lfilter([1], [1, -TRACE], (following - values)[::-1])[::-1]
    # The filter ran on from each hand into the one before it.
    end = np.repeat(ends, np.diff(ends, prepend=0))
    traced -= TRACE ** (end - np.arange(len(end))) * np.append(traced, 0)[end]
    advantages: Floats = (signs * traced).astype("f4")
    critic.climb((wholes.T @ ((units > 0) * advantages[:, None])) * SIGNS, rate)
    return advantages


def reinforce(actor: Layer, record: Record, gains: Floats, rate: float, variety: float) -> float:
    """Favour the moves that did well, and by `variety` an open mind. Tells the mean entropy."""
    turns = as_array(record.turns)
    counts, chosen = turns[0::4], turns[1::4]
    starts = np.cumsum(counts) - counts
    positions, moves = as_matrix(record.positions, FEATURES), as_matrix(record.moves, FEATURES)
    units = moves @ actor.weights
    units += np.repeat(positions @ actor.weights, counts, axis=0)
    scores = np.maximum(units, 0, out=units) @ SIGNS
    scores -= np.repeat(np.maximum.reduceat(scores, starts), counts)
    scores -= np.repeat(np.log(np.add.reduceat(np.exp(scores), starts)), counts)
    chances = np.exp(scores)
    entropy = -np.add.reduceat(chances * scores, starts)
    slopes = -chances * (np.repeat(gains + variety * entropy, counts) + variety * scores)
    slopes[starts + chosen] += gains
    by_move = (units > 0) * slopes[:, None]
    owners = csr_array(
        (np.ones(len(slopes), "f4"), np.arange(len(slopes)), np.append(starts, len(slopes)))
    )
    actor.climb((moves.T @ by_move + positions.T @ (owners @ by_move)) * SIGNS, rate)
    return float(entropy.mean())


class Trainer:
    def __init__(self, course: Course, seed: int) -> None:
        self._course, self._rng, self._dice = course, Random(seed), Dice(seed)
        self.actor = Layer(FEATURES, 0.04, seed)
        self.critic = Layer(critic_features(), 0.03, seed + 1)
        every = course.house_rules
        kinds = [changes for at, changes in enumerate(every) if changes not in every[:at]]
        self._shares = [every.count(changes) / len(every) for changes in kinds]
        self._schools = [
            School(course, changes, int(DEALS * share), self._rng)
            for changes, share in zip(kinds, self._shares, strict=True)
        ]

    def step(self, progress: float) -> float:
        record, network, ends, scores = Record(), Network(self.actor.to_bytes()), [0], []
        for school, share in zip(self._schools, self._shares, strict=True):
            school.policy.network = network
            enough = ends[-1] + share * TURNS_A_STEP
            while ends[-1] < enough:
                table = school.deal(self._rng)
                if turns := record.play(school.policy, school.critic, table, self._dice):
                    ends.append(ends[-1] + turns)
                    scores.append(table.score)
        reward, ease = self._course.reward, min(1.0, 1.5 * (1 - progress) + 0.03)
        banked = reward(as_array(record.turns)[3::4].astype("f4"))
        rewards = reward(np.array(scores, "f4"))
        gains = criticise(self.critic, record, banked, np.array(ends[1:]), rewards, 0.003 * ease)
        return reinforce(self.actor, record, gains, 0.006 * ease, 0.004 + 0.012 * (1 - progress))


def write(name: str, layers: dict[str, Layer]) -> None:
    text = '"""Written by packaging/training/climbing.py."""\n'
    for label, layer in layers.items():
        letters = b85encode(zlib.compress(layer.to_bytes(), 9)).decode()
        lines = (f'    "{letters[at : at + 92]}"\n' for at in range(0, len(letters), 92))
        text += f"\n{label} = (\n{''.join(lines)})\n"
    path = Path(bots.__file__).parent / "climbing" / "weights" / f"{name}.py"
    path.write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a climbing game's policy by self-play.")
    parser.add_argument("course", choices=COURSES)
    parser.add_argument("--steps", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    trainer = Trainer(COURSES[options.course], options.seed)
    for step in range(options.steps):
        entropy = trainer.step(step / options.steps)
        if step % 500 == 0:
            print(f"step {step}: entropy {entropy:.2f}", flush=True)
    critic = {"CRITIC": trainer.critic} if COURSES[options.course].unit else {}
    write(options.course, {"POLICY": trainer.actor, **critic})


if __name__ == "__main__":
    main()
