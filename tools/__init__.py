"""Scripts for people who work on the casino. None is installed."""
