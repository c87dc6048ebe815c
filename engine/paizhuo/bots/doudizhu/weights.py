"""What things are worth to the bot, on a scale where a low single costs about 10."""

from msgspec import Struct


class Weights(Struct, frozen=True, kw_only=True):
    single_burden: float
    pair_burden: float
    triple_burden: float
    run_burden: float
    """What the lowest play of each kind costs to be rid of."""
    height: float
    """What the highest set gains on the lowest, by being easier to follow with."""
    single_control: float
    set_control: float
    run_control: float
    """What a play gains by being sure to hold."""
    bomb: float
    bomb_control: float
    """What a bomb in hand is worth, and what it gains by being sure to hold."""
    star: float
    """For each card of a bomb beyond the fourth."""
    dash: float
    """Having the lead and a hand that cannot be stopped."""
    lead: float
    partner_lead: float
    """Having the next lead, and a partner's having it."""
    threat: float
    partner_threat: float
    """The next lead to an opponent, and to a partner, with one card left; more cards, less."""
    landlord_playing: float
    guard_playing: float
    runner_playing: float
    """Beating an opponent: as the landlord, as the peasant just before, and as another."""
    overtaking: float
    """The cost of beating a partner, and as much again if the trick was sure to be theirs."""
    block: float
    """Leaving the landlord a high single or pair to beat instead of the lowest."""
    long_lead: float
    """For each card led: a long play that is kept may never find its turn."""
    low_lead: float
    """Leading the lowest rank instead of the highest, which could win the lead back."""
    bomb_lead: float
    """The cost of leading a bomb, which catches nothing."""
    stake: float
    """Doubling the stake of a hand that is sure to be won."""


WEIGHTS = {
    "classic": Weights(
        single_burden=11,
        pair_burden=9.5,
        triple_burden=7,
        run_burden=7,
        height=9,
        single_control=10,
        set_control=8,
        run_control=4,
        bomb=13,
        star=0,
        bomb_control=10,
        dash=30,
        lead=5,
        partner_lead=4,
        threat=40,
        partner_threat=40,
        landlord_playing=4,
        guard_playing=4,
        runner_playing=4,
        overtaking=3,
        block=8,
        long_lead=0.4,
        low_lead=2,
        bomb_lead=12,
        stake=8,
    ),
    "seven_star": Weights(
        single_burden=12.5,
        pair_burden=9.5,
        triple_burden=7,
        run_burden=7,
        height=2.5,
        single_control=7,
        set_control=3.5,
        run_control=3,
        bomb=0,
        star=2.8,
        bomb_control=13,
        dash=38,
        lead=6,
        partner_lead=5,
        threat=40,
        partner_threat=40,
        landlord_playing=10,
        guard_playing=6,
        runner_playing=7,
        overtaking=3,
        block=3,
        long_lead=0.4,
        low_lead=2,
        bomb_lead=12,
        stake=12,
    ),
}
"""By game, tuned in self-play."""
