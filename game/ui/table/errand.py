"""Work that no frame should wait for."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from game.core.contract.catalog import GAME_FAULTS

T = TypeVar("T")


def in_background(work: Callable[[], T]) -> Future[T]:
    """On a daemon thread, and not in a pool, so that slow work cannot keep the gambler from leaving."""
    future = Future[T]()

    def run() -> None:
        try:
            future.set_result(work())
        except GAME_FAULTS as fault:
            future.set_exception(fault)

    threading.Thread(target=run, daemon=True).start()
    return future
