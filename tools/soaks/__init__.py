"""The two halves of `tools/soak.py`."""
