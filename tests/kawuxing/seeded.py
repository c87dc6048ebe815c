"""Seeded hands on the real engine, under seeded house rules."""

from random import Random

from msgspec import structs

from paizhuo.bots import Turn, bot_named
from paizhuo.games.kawuxing.game import Kawuxing

GAME = Kawuxing()
EASY = bot_named("kawuxing", "easy")


def rules_for(seed):
    rng = Random(seed)
    presets = list(GAME.options.presets.values())
    options = [o for o in GAME.options.declared.values() if seed % 2 and rng.random() < 0.5]
    return structs.replace(presets[seed % 3], **{o.key: rng.choice(o.choices) for o in options})


def steps(seed):
    """Each state of one hand, with the seat that answers next and its action, if one is asked.

    The play is a beginner's with some chance in it, so that it reaches wins and odd corners too.
    """
    rng, rules = Random(seed), rules_for(seed)
    state, _ = GAME.start(rules, GAME.deal(rules, rng, None))
    chance = rng.choice([0.05, 0.2, 0.7])
    while not state.outcome:
        if not state.asked:
            yield state, None, None
            state, _ = GAME.advance(state)
            continue
        seat = state.asked[0]
        turn = Turn(GAME, GAME.view(state, seat), rng)
        action = rng.choice(turn.legal) if rng.random() < chance else EASY(turn)
        yield state, seat, action
        state, _ = GAME.perform(state, seat, action)
    yield state, None, None


def prompts(seeds, every=1):
    """The state and the asked seat's view."""
    asked = ((state, seat) for seed in seeds for state, seat, action in steps(seed) if action)
    for number, (state, seat) in enumerate(asked):
        if number % every == 0:
            yield state, GAME.view(state, seat)
