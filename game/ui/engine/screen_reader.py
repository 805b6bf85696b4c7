"""The system's screen reader or speech service, through Prism. It has a thread of its own, since either may stall."""

import threading
from queue import SimpleQueue

NOT_INSTALLED = "Speech is not installed. Start with tools/run.py play --speak, or pip install the extra [speech]."
NO_SERVICE = "No screen reader or speech service answered."
LAST_WORDS = 0.2
"""Seconds that leaving waits for what is still to be handed over."""
PATIENCE = 3.0
"""Seconds that a reader waits for the one before it to let go of the service."""
_service = threading.Lock()
"""A service that never answers then holds one thread, however often speech is switched on."""


class ScreenReader:
    def __init__(self) -> None:
        self.trouble: str | None = None
        """Why nothing is being said."""
        self._lines: SimpleQueue[tuple[str, bool] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._read_out, name="speech", daemon=True)
        self._thread.start()

    def say(self, text: str, *, interrupt: bool) -> None:
        if not self.trouble:
            self._lines.put((text, interrupt))

    def close(self) -> None:
        self._lines.put(None)
        self._thread.join(LAST_WORDS)

    def _read_out(self) -> None:
        try:
            import prism
        except ImportError:
            self.trouble = NOT_INSTALLED
            return
        if not _service.acquire(timeout=PATIENCE):
            self.trouble = NO_SERVICE
            return
        try:
            context = prism.Context()
            backend = context.create_best()
            for text, interrupt in iter(self._lines.get, None):
                backend.output(text, interrupt)
        except (prism.PrismError, ValueError):
            self.trouble = NO_SERVICE
        finally:
            _service.release()
