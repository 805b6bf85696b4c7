"""Scripts for people who work on the casino. None is installed."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
