"""A private X server, for the real-window tests and the benchmark."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_screen(size: tuple[int, int]) -> Iterator[dict[str, str]]:
    """Yields the environment in which a program opens its window on a fresh Xvfb screen of this size."""
    ready, announce = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(announce),
        "-screen",
        "0",
        f"{size[0]}x{size[1]}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    server = subprocess.Popen(command, pass_fds=[announce], stderr=subprocess.DEVNULL)
    os.close(announce)
    try:
        with os.fdopen(ready) as numbers:
            number = numbers.readline().strip()
        if not number:
            raise RuntimeError("Xvfb did not start")
        kept = {name: value for name, value in os.environ.items() if name not in ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY")}
        yield {**kept, "DISPLAY": f":{number}"}
    finally:
        server.terminate()
        server.wait()
