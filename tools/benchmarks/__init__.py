"""Probes for `tools/bench.py`. Each runs in a process of its own and returns its figures."""
