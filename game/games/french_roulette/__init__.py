"""French Roulette: one zero, 157 spots, call bets and la partage."""

from game.games.french_roulette.rules import FrenchRoulette

GAME = FrenchRoulette()
