"""How soon the school's next question shows. It is CPU time on the main thread, so it needs no display."""

import time
from pathlib import Path
from statistics import median
from threading import Event

from game.core.house.casino import Casino
from game.core.save.ledger import Ledger
from game.installed import installed_catalog
from tools.driver import Driver, key_events
from tools.staging.school import keys_for

ANSWERS = 60


def _settle(driver: Driver, seconds: float) -> None:
    """Let time pass as it would while the pupil thinks, which is when the painter's thread works ahead."""
    for _ in range(round(seconds * 20)):
        driver.app.frame(0.05)
        while driver.app.stagehand.busy:
            time.sleep(0.005)
            driver.app.frame(0)
    done = Event()
    driver.app.stagehand.ahead(done.set)
    driver.app.stagehand.start_errands()
    done.wait()


def _frame_after(driver: Driver, key: str) -> float:
    events, began = key_events(key), time.thread_time()
    driver.app.frame(0, events)
    return 1000 * (time.thread_time() - began)


def answering(folder: str) -> dict[str, float]:
    """Milliseconds from the last key of an answer to the painted frame at 1080p, with the save on disk."""
    driver = Driver((1920, 1080), casino=Casino(Ledger(Path(folder, "school.db")), installed_catalog(), 1))
    driver.app.stagehand.start_thread()
    spent: dict[bool, list[float]] = {True: [], False: []}
    for keys in ("gs1", "3", "4", "5"):
        for key in (*keys, "enter"):
            driver.press(key)
            _settle(driver, 0.6)
        for number in range(ANSWERS):
            right = number % 5 != 4
            *first, last = keys_for(driver, right=right)
            for key in first:
                driver.app.frame(0, key_events(key))
            spent[right].append(_frame_after(driver, last))
            _settle(driver, 0.8)
            if not right:
                spent[True].append(_frame_after(driver, "enter"))
                _settle(driver, 0.5)
        for key in ("esc", "esc"):
            driver.press(key)
            _settle(driver, 0.6)
    driver.app.stagehand.stop()
    return {"next": median(spent[True]), "slowest next": max(spent[True]), "slowest reason": max(spent[False])}
