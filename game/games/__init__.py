"""Every module or package here that has a `GAME` value is a game of the casino."""
