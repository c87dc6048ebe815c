"""A match of bots whose lines are cut at random bytes, in either direction."""

import asyncio
from random import Random
from typing import NamedTuple

from paizhuo.net.headless import BotGuest
from tests.net.rig import PATIENCE, hello, hosting

MOST_CUTS = 4
"""Of one guest's line."""


class Result(NamedTuple):
    cuts: int
    stuck: bool
    scores: set
    """As the host and each guest have them."""
    members: set
    """Each id and seat that the room ever had."""


def _budgets(rng):
    """From inside the handshake to deep in a hand."""
    sizes = iter([int(10 ** rng.uniform(2, 5)) for _ in range(MOST_CUTS)])
    return lambda: next(sizes, float("inf"))


async def rough_match(setup, seed):
    """No bot stands in and no wait runs out, so a lost message leaves the match stuck."""
    rng, members, relays, guests = Random(seed), set(), [], []
    async with hosting(setup, starts_with=setup.seats) as rig:
        rig.room.watchers.append(lambda: members.update((m.id, m.seat) for m in rig.room.roster))
        for _ in range(setup.seats):
            relays.append(relay := await rig.relay())
            relay.budget = _budgets(rng)
            guests.append(BotGuest([relay.address], hello(), "random"))
        try:
            async with asyncio.timeout(PATIENCE):
                scores = await asyncio.gather(*(guest.play() for guest in guests))
        except TimeoutError:
            scores = None
        ends = {rig.table.totals, *scores} if scores else set()
    return Result(sum(relay.cuts for relay in relays), scores is None, ends, members)
