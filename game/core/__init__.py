"""The headless casino: money, chance, the game contract, the save. It names no game and draws nothing."""
