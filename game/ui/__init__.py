"""The window. It names no game, and only it and the games' scene files import pygame."""

import os

# Standard output is for results, and pygame greets on it.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
