"""Sharing numbered work among processes. A worker leaves Ctrl-C to its parent, and does not outlive it."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from game.core.contract.catalog import Catalog

T = TypeVar("T")

MOST_JOBS = 61  # the most that the process pool allows on Windows
BATCH_SECONDS = 0.1
_STOPS = {signal.SIGINT, signal.SIGTERM}


def usual_jobs() -> int:
    """One a core."""
    return min(MOST_JOBS, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


def map_in_order(
    work: Callable[[Catalog, range], T], units: range, jobs: int, catalog: Catalog, find_catalog: Callable[[], Catalog]
) -> Generator[T, None, None]:
    """What `work` makes of each batch of the units. Closing the generator stops the workers.

    One job is done in this process, with `catalog`. A game need not pickle, so each worker finds a catalog of its own.
    """
    if min(jobs, len(units)) == 1:
        yield from (work(catalog, range(unit, unit + 1)) for unit in units)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(min(jobs, len(units)), initializer=_begin)
    waiting: deque[Future[tuple[T, float]]] = deque()
    batch = 1
    try:
        while units or waiting:
            while units and len(waiting) < 4 * jobs:
                with _starting():
                    waiting.append(pool.submit(_timed, work, find_catalog, units[:batch]))
                units = units[batch:]
            result, seconds = waiting[0].result()
            waiting.popleft()
            # Batches long enough to hide the cost of sending them, and short enough to show progress.
            batch = batch + 1 + batch // 4 if seconds < BATCH_SECONDS else max(1, batch // 2)
            yield result
    finally:
        if waiting:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
        pool.shutdown()


@cache
def _found(find_catalog: Callable[[], Catalog]) -> Catalog:
    return find_catalog()


def _timed(work: Callable[[Catalog, range], T], find_catalog: Callable[[], Catalog], units: range) -> tuple[T, float]:
    catalog, began = _found(find_catalog), time.perf_counter()
    return work(catalog, units), time.perf_counter() - began


@contextmanager
def _starting() -> Iterator[None]:
    """A process started in here inherits a deafness to Ctrl-C, which covers its imports, before `_begin` can run."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin() -> None:
    """Run first in each worker."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
