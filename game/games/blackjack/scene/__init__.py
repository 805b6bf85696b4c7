"""The window's half of the game. Nothing outside this folder imports it."""
