"""What a tour is: it plays at a size, and pauses at each state that has a name."""

from collections.abc import Iterator
from typing import TypeAlias

from tools.driver import Driver

Size: TypeAlias = tuple[int, int]


Tour: TypeAlias = Iterator[tuple[str, Driver]]
