"""The learned player and judge of a table, made once and kept."""

import zlib
from base64 import b85decode
from functools import cached_property

from paizhuo.bots.climbing.kernel.critic import Critic
from paizhuo.bots.climbing.kernel.laws import Laws
from paizhuo.bots.climbing.kernel.network import Network
from paizhuo.bots.climbing.kernel.policy import Policy


class Instinct:
    """It has scratch space, so each thread needs its own."""

    def __init__(self, laws: Laws, policy: str, critic: str = "", unit: float = 1.0) -> None:
        """The weights are as training wrote them, and `unit` is the critic's."""
        self.laws = laws
        self.policy = Policy(laws, Network(_unpacked(policy)))
        self._critic, self._unit = critic, unit

    @cached_property
    def critic(self) -> Critic | None:
        if not self._critic:
            return None
        return Critic(self.policy.planner, Network(_unpacked(self._critic)), self._unit)


def _unpacked(letters: str) -> bytes:
    return zlib.decompress(b85decode(letters))
