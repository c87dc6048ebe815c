"""RLCard's rule bot for classic Dou Dizhu, as an outside bot. It needs the `peers` group.

PYTHONPATH=. paizhuo-cli arena doudizhu --preset classic \\
    --bots expert,tests.benchmarks.rlcard_bot:rule_bot --deals 1000 --seed 2026
"""

import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec

import numpy as np

from paizhuo.core.chance import below
from paizhuo.games.climbing.ranks import RANK_OF

LETTERS = "3456789TJQKA2BR"

# The package's own start loads every game's models, and they need pip at import.
sys.modules.setdefault("rlcard.models", module_from_spec(find_spec("rlcard.models")))
AGENT = import_module("rlcard.models.doudizhu_rule_models").DouDizhuRuleAgentV1()


def spelled(cards):
    return "".join(LETTERS[rank] for rank in sorted(map(RANK_OF.get, cards))) or "pass"


def observed(view, actions):
    """What the agent reads of RLCard's raw state, where the landlord is always player 0."""

    def player(seat):
        return (seat - view.landlord) % 3

    moves = (move for trick in (*view.tricks, view.trick) for move in trick)
    return {
        "landlord": 0,
        "self": player(view.seat),
        "current_hand": spelled(view.hand),
        "trace": [(player(move.seat), spelled(move.cards)) for move in moves],
        "actions": actions,
    }


def rule_bot(turn):
    """It cannot bid, and the arena bids for it."""
    actions = {spelled(action.cards): action for action in turn.legal}
    # RLCard lists the pass first, and the wings of one body from the lowest up.
    listed = sorted(actions, key=lambda text: [] if text == "pass" else [*map(LETTERS.index, text)])
    # The agent draws from numpy's global generator.
    np.random.seed(below(1 << 32, turn.rng))
    return actions[str(AGENT.step({"raw_obs": observed(turn.view, listed)}))]
