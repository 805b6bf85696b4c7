"""This process's memory, as Linux reports it."""

from pathlib import Path


def _status(field: str) -> float:
    (line,) = (line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith(field))
    return int(line.split()[1]) * 1024 / 1e6


def peak_megabytes() -> float:
    return _status("VmHWM")


def megabytes() -> float:
    return _status("VmRSS")
