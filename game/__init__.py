"""Ernest's Casino. Programs and plugins import from `game.api`; every other module is private."""

__version__ = "1.1.0"
