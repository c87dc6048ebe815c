import time
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from random import Random

import psutil
import pytest

from paizhuo import Setup, Table
from paizhuo.bots import worker as workers
from paizhuo.bots.worker import Request, Worker


def until_hurried(turn):
    """An outside bot that leaves a file when it starts, and thinks for as long as it is let."""
    Path(turn.view).touch()
    while not turn.hurried():
        time.sleep(0.005)
    return "hurried"


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def endless(worker, path):
    future = worker.ask(Request("wushik", f"{__name__}:until_hurried", str(path), Random(0)))
    while not path.exists() and not future.done():
        time.sleep(0.01)
    return future


def easy_request():
    table = Table(Setup.of("wushik").with_level(0, "easy"), seed=1)
    table.start_hand()
    table.run_to_prompt()
    return table.bot_request(next(iter(table.prompts)))


def test_a_bot_is_hurried_in_the_end(worker, tmp_path):
    assert endless(worker, tmp_path / "began").result(timeout=60) == "hurried"


def test_cancelling_stops_a_job_that_has_begun(worker, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_MOVE_S", 3600)
    assert endless(worker, tmp_path / "began").cancel()
    assert worker.ask(easy_request()).result(timeout=60) == workers.think(easy_request())


def test_a_dead_worker_is_reported_and_replaced(worker, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_MOVE_S", 3600)
    future = endless(worker, tmp_path / "began")
    psutil.Process(*worker._pool._processes).kill()
    assert isinstance(future.exception(timeout=60), BrokenProcessPool)
    assert worker.ask(easy_request()).result(timeout=60).kind == "play"
