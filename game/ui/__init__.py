"""The window. It names no game, and only it and the games' scene files import pygame."""
