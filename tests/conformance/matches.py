"""Seeded matches under seeded options, played once and walked through by every test."""

from functools import cache
from pathlib import Path
from random import Random

from paizhuo import Setup, Table, Turn, read_record
from paizhuo.bots import levels
from paizhuo.games import GAMES

MATCHES = 10
HANDS = 2
MOST_STEPS = 2000
EFFORT = 0.01
GOLDEN = Path(__file__).parents[1] / "golden"


@cache
def matches(game_id):
    """The table at the end of each match."""
    return [_play(game_id, seed) for seed in range(MATCHES)]


def golden(name):
    return read_record((GOLDEN / f"{name}.json").read_bytes())


def goldens(game_id):
    """By name: GAME.json, and any GAME-SOMETHING.json."""
    further = sorted(path.stem for path in GOLDEN.glob(f"{game_id}-*.json"))
    return {name: golden(name) for name in (game_id, *further)}


def records(game_id):
    """The golden records add what seeded play seldom reaches."""
    return [*goldens(game_id).values(), *(table.record for table in matches(game_id))]


def _setup(game_id, seed, rng):
    """Each preset as it stands, and then with about half of the options drawn by lot."""
    options = GAMES[game_id].options
    presets = list(options.presets)
    changed = [o for o in options.declared.values() if seed >= len(presets) and rng.random() < 0.5]
    rules = {option.key: rng.choice(option.choices) for option in changed}
    return Setup.of(game_id, presets[seed % len(presets)], rules, HANDS)


def _play(game_id, seed):
    rng = Random(seed)
    table = Table(_setup(game_id, seed, rng), seed)
    bots = levels(game_id)
    # From pure chance, which reaches odd corners, to pure skill, which reaches wins.
    chance = [1, 0.5, 0.15, 0.15, 0][seed % 5]
    skilled = [name for name in bots if name != "random"] or ["random"]
    while not table.match_over and len(table.record.hands) < HANDS:
        table.start_hand()
        for _ in range(MOST_STEPS):
            table.run_to_prompt()
            if not table.in_hand:
                break
            seat = rng.choice(sorted(table.prompts))
            bot = bots["random" if rng.random() < chance else rng.choice(skilled)]
            action = bot(Turn(table.game, table.view(seat), table.bot_chance(seat), EFFORT))
            refusal = table.answer(seat, table.prompts[seat], action)
            assert refusal is None, f"seed {seed}, seat {seat}, {action}: {refusal}"
        assert not table.in_hand, f"a hand of seed {seed} does not end"
    return table


def walk(record):
    """One table, yielded before each step and after each hand's last."""
    table = Table(record.setup, seed=0)
    for hand in record.hands:
        table.start_hand(hand.deal)
        moves = iter(hand.moves)
        while table.in_hand:
            yield table
            if table.prompts:
                seat, action = next(moves)
                assert table.answer(seat, table.prompts[seat], action) is None
            else:
                table.advance()
        yield table


def positions(game_id):
    for record in records(game_id):
        yield from walk(record)
