"""Simplified Roulette, the owner's game."""

from game.games.simplified_roulette.rules import SimplifiedRoulette

GAME = SimplifiedRoulette()
