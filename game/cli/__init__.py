"""The command line and terminal play. Nothing here imports pygame."""
