"""The save: its files, its schema, writing rounds and reading them back."""
