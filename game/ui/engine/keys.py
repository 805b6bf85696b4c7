"""Naming a key press, whatever the keyboard's layout."""

import pygame

REPEATING = frozenset({"left", "right", "up", "down", "tab", "shift+tab", "pageup", "pagedown"})
"""Only keys that move about repeat when held. One that could bet never does."""

_NAMES = {
    pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter", pygame.K_SPACE: "space", pygame.K_ESCAPE: "esc",
    pygame.K_TAB: "tab", pygame.K_BACKSPACE: "backspace", pygame.K_DELETE: "backspace",
    pygame.K_LEFT: "left", pygame.K_RIGHT: "right", pygame.K_UP: "up", pygame.K_DOWN: "down",
    pygame.K_PAGEUP: "pageup", pygame.K_PAGEDOWN: "pagedown", pygame.K_HOME: "home", pygame.K_END: "end",
    **{getattr(pygame, f"K_F{number}"): f"f{number}" for number in range(1, 13)},
    pygame.K_KP_PLUS: "+", pygame.K_KP_MINUS: "-", pygame.K_EQUALS: "+",
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
}  # fmt: skip
_BY_PLACE = {getattr(pygame, f"KSCAN_{sign.upper()}"): sign for sign in "abcdefghijklmnopqrstuvwxyz0123456789"}


def key_name(event: pygame.event.Event) -> str | None:
    """`enter`, `7`, `g`, `shift+tab`, `ctrl+z`; None for a key that says nothing, such as Shift."""
    modifiers, place = event.mod, _BY_PLACE.get(event.scancode, "")
    if modifiers & pygame.KMOD_LALT:  # the desktop's own shortcuts
        return None
    if event.key in _NAMES:
        name = _NAMES[event.key]
    elif event.unicode == "$":  # before an amount, and not the 4 that shares its key
        name = "$"
    elif place.isdigit():  # AZERTY's top row types "&é" where the digits are
        name = place
    elif 32 < event.key < 127:
        name = chr(event.key)
    else:  # a non-Latin letter stands for the Latin one in its place
        name = place or event.unicode.strip()
    if not name or not name.isprintable():
        return None
    if modifiers & pygame.KMOD_GUI and name == "c":  # on a Mac it copies, and is no Ctrl-C
        return None
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+{name}"
    return "shift+tab" if name == "tab" and modifiers & pygame.KMOD_SHIFT else name


def prints(key: str) -> bool:
    return len(key) == 1 or key == "space"
