"""Letting go of the last room's pictures, and handing their memory back to the system. Only glibc needs telling."""

import ctypes
import gc
import platform
import sys
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_FEW_MODULES = 12
_modules_frozen = 0
_clearings: list[Callable[[], None]] = []


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def return_large_blocks() -> None:
    """Left to itself, glibc keeps them in a heap for each thread, which adds some 35 MB."""
    if libc := _glibc():
        libc.mallopt(_M_MMAP_THRESHOLD, 1 << 19)
        libc.mallopt(_M_ARENA_MAX, 1)


def kept_in_room(most: int) -> Callable[[F], F]:
    """As `lru_cache`, and emptied between rooms."""

    def keeping(function: F) -> F:
        kept = lru_cache(most)(function)
        _clearings.append(kept.cache_clear)
        return cast(F, kept)

    return keeping


def forget_the_room() -> None:
    for clear in _clearings:
        clear()


def _freeze_imports() -> None:
    """Or a collection would take two frames. The scenes of the moment are frozen too, but only a dozen times or so."""
    global _modules_frozen
    if len(sys.modules) > _modules_frozen + _FEW_MODULES:
        _modules_frozen = len(sys.modules)
        gc.freeze()


def sweep() -> None:
    """Between rooms. A scene that was left refers to itself, so only the collector can free it and its sprites."""
    forget_the_room()
    gc.collect()
    _freeze_imports()
    if libc := _glibc():
        libc.malloc_trim(0)
