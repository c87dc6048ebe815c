"""Bot against bot on duplicate deals, so that the luck of the cards cancels out."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from pathlib import Path
from statistics import NormalDist, fmean, stdev
from time import perf_counter

from msgspec import Struct

from paizhuo.bots import Turn, bot_named
from paizhuo.core.chance import stream
from paizhuo.core.errors import InputError, quote
from paizhuo.core.game import Deal, Trial
from paizhuo.core.moves import NOT_NOW, Action
from paizhuo.games import game_named
from paizhuo.table.record import write_record
from paizhuo.table.setup import Setup
from paizhuo.table.table import Table

_Z95 = NormalDist().inv_cdf(0.975)


class Contest(Struct, frozen=True):
    setup: Setup
    bots: tuple[str, str]
    """A, who is measured, and B."""
    seed: int
    save: Path | None = None


class Report(Struct, frozen=True):
    hands: int
    moves: int
    seconds: float
    mean: float
    ci95: tuple[float, float]
    win_rate: float
    think_ms_p99: float


class _Result(Struct):
    """One hand, from A's side."""

    points: int
    won: bool
    moves: int
    think_seconds: list[float]


def run_arena(
    contest: Contest, deals: int, jobs: int = 1, on_deal: Callable[[], None] = lambda: None
) -> Report:
    for name in contest.bots:
        bot_named(contest.setup.game, name)
    if contest.save:
        contest.save.mkdir(parents=True, exist_ok=True)
    started = perf_counter()
    results: list[_Result] = []
    by_deal = []
    for played in _play_deals(contest, deals, jobs):
        results += played
        by_deal.append(fmean(each.points for each in played))
        on_deal()
    mean = fmean(by_deal)
    margin = _Z95 * stdev(by_deal) / sqrt(deals) if deals > 1 else 0.0
    thinking = [seconds for each in results for seconds in each.think_seconds]
    return Report(
        hands=len(results),
        moves=sum(each.moves for each in results),
        seconds=perf_counter() - started,
        mean=mean,
        ci95=(mean - margin, mean + margin),
        win_rate=fmean(each.won for each in results),
        think_ms_p99=1000 * percentile_99(thinking),
    )


def percentile_99(samples: list[float]) -> float:
    return sorted(samples)[len(samples) * 99 // 100] if samples else 0.0


def _play_deals(contest: Contest, deals: int, jobs: int) -> Iterator[list[_Result]]:
    if jobs == 1:
        yield from (_play_deal(contest, number) for number in range(deals))
        return
    pool = ProcessPoolExecutor(min(jobs, deals))
    try:
        yield from pool.map(_play_deal, [contest] * deals, range(deals), chunksize=4)
    finally:
        pool.shutdown(cancel_futures=True)


def _play_deal(contest: Contest, number: int) -> list[_Result]:
    game, rules = game_named(contest.setup.game), contest.setup.typed_rules()
    deal = game.deal(rules, stream(contest.seed, "deal", number), None)
    return [_play_hand(contest, number, deal, trial) for trial in game.trials(rules, deal)]


def _play_hand(contest: Contest, number: int, deal: Deal, trial: Trial) -> _Result:
    table, side = Table(contest.setup, contest.seed), trial.seats
    names = [contest.bots[seat not in side] for seat in range(table.seats)]
    bots = [bot_named(table.game.id, name) for name in names]
    chance = [stream(contest.seed, "bot", number, seat) for seat in range(table.seats)]
    thinking = []
    table.start_hand(deal)
    table.run_to_prompt()
    for seat, action in trial.opening:
        table.answer(seat, table.prompts[seat], action)
        table.run_to_prompt()
    while table.prompts:
        seat, prompt = next(iter(table.prompts.items()))
        turn = Turn(table.game, table.view(seat), chance[seat])
        started = perf_counter()
        action = bots[seat](turn)
        if seat in side:
            thinking.append(perf_counter() - started)
        if refusal := table.answer(seat, prompt, action) if isinstance(action, Action) else NOT_NOW:
            raise InputError(f"bot {names[seat]} answered {quote(str(action))}: {refusal.message}")
        table.run_to_prompt()
    if contest.save:
        name = f"{table.game.id}-{contest.seed}-{number:05}-seat{side[0]}.json"
        (contest.save / name).write_bytes(write_record(table.record))
    won = side[0] in table.state.outcome.winners
    points = table.game.gain(table.totals, side)
    return _Result(points, won, len(table.record.hands[0].moves) - len(trial.opening), thinking)
