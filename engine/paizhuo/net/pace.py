"""How long a hosted table waits, in seconds."""

from random import SystemRandom

from msgspec import Struct

_DECOY_CHANCE = 0.2
_LONGEST_DECOY = 4


class Pace(Struct, frozen=True):
    deal: float = 1.6
    step: float = 0.35
    """After something happens, before the table's own next step."""
    bot: float = 0.8
    """The same before a bot's answer."""
    claim: float = 1.2
    """The least that a discard lies open to claims."""
    result: float = 30
    """The longest wait for everyone to read a hand's result."""
    glance: float = 5
    """The same where bots play every seat."""
    grace: float = 15
    """Before a bot holds the seat of a guest who has dropped."""
    lobby_grace: float = 120
    """Before such a guest's place is given up, while no match is on."""

    def claim_pause(self) -> float:
        """Drawn without a look at the hands. Some run long, as if someone were deciding."""
        chance = SystemRandom()
        decoy = chance.uniform(0, _LONGEST_DECOY) if chance.random() < _DECOY_CHANCE else 0
        return self.claim * (1 + decoy)


NO_DELAY = Pace(deal=0, step=0, bot=0, claim=0, glance=0)
