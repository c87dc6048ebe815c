"""Bots think in a process of their own, so that the window never waits for them."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from random import Random
from typing import Any

from msgspec import Struct

from paizhuo.bots import Turn, bot_named
from paizhuo.core.moves import Action
from paizhuo.games import game_named

TABLE_LEVEL = "normal"
"""The bot that plays a seat at the app's tables."""


class Request(Struct, frozen=True):
    game: str
    level: str
    view: Any
    rng: Random


def think(request: Request) -> Action:
    bot = bot_named(request.game, request.level)
    return bot(Turn(game_named(request.game), request.view, request.rng))


class Worker:
    """Starts on first use, and again after it has died."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def ask(self, request: Request) -> Future[Action]:
        if self._pool is not None:
            try:
                return self._pool.submit(think, request)
            except BrokenProcessPool:
                self.close()
        # Forking a process that has a window is unsafe.
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_parent)
        return self._pool.submit(think, request)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _follow_parent() -> None:
    """A killed window must not leave its worker behind."""
    parent = multiprocessing.parent_process()
    assert parent

    def leave_with_parent() -> None:
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
