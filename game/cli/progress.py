"""Long work on the command line: its bar, and what Ctrl-C or a lost worker makes of it."""

import sys
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager
from typing import TypeVar

from game.core.values.errors import Failure

T = TypeVar("T")

REDRAW_SECONDS = 0.1


def gather(parts: Generator[T, None, None], take: Callable[[T], int], total: int, noun: str) -> None:
    """`take` is given each part, and returns how much of the total is done. Ctrl-C keeps what has been taken."""
    done = 0
    try:
        with _bar(total, noun) as show, closing(parts):
            for part in parts:
                show(done := take(part))
    except KeyboardInterrupt:
        if not done:
            raise Failure("Stopped before there was anything to report.") from None
    except BrokenExecutor:
        raise Failure("A worker process ended unexpectedly. Try again with --jobs 1.") from None


def early_stop(done: int, asked: int) -> list[str]:
    """A note for the report."""
    return [f"Stopped early, after {done:,} of {asked:,}."] if done < asked else []


@contextmanager
def _bar(total: int, noun: str) -> Iterator[Callable[[int], None]]:
    """On a terminal alone."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(noun.capitalize(), total=total)
        shown = time.monotonic()

        def show(done: int) -> None:
            nonlocal shown
            if time.monotonic() - shown > REDRAW_SECONDS:
                bar.update(task, completed=done, refresh=True)
                shown = time.monotonic()

        yield show
