"""The learned player, judge and card reader of a table, made once and kept."""

import zlib
from base64 import b85decode
from functools import cached_property
from importlib import import_module

from paizhuo.bots.climbing import weights
from paizhuo.bots.climbing.kernel.critic import Critic
from paizhuo.bots.climbing.kernel.laws import Laws
from paizhuo.bots.climbing.kernel.network import Network
from paizhuo.bots.climbing.kernel.policy import Policy


class Instinct:
    """It has scratch space, so each thread needs its own."""

    def __init__(self, laws: Laws, course: str, unit: float | None = None) -> None:
        """`course` names a folder of weights. `unit` is its critic's, if it has one."""
        self.laws = laws
        self.policy = Policy(laws, learned(course, "policy"))
        self._course, self._unit = course, unit

    @cached_property
    def critic(self) -> Critic | None:
        if self._unit is None:
            return None
        return Critic(self.policy.planner, learned(self._course, "critic"), self._unit)

    @cached_property
    def reading(self) -> Network:
        return learned(self._course, "reader")


def learned(course: str, part: str) -> Network:
    module = import_module(f"{weights.__name__}.{course}.{part}")
    return Network(zlib.decompress(b85decode(module.LETTERS)), module.UNITS)
