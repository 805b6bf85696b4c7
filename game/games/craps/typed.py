"""Spots and moves as people type them."""

import re

from game.api import DOLLAR, Ambiguous, Refusal, Stakes, listed, name_key, number_name, quoted, tidy, whole_number
from game.games.craps.hand import ALL_LAID, DOWN, ROLL, Hand
from game.games.craps.spots import EVERY_PLACE, HARDWAYS, LINES, ODDS, odds_on, parts
from game.games.craps.terms import POINTS

_OTHER_NAMES = {
    "pass": ("pass line", "line", "front line"),
    "dont-pass": ("dont pass line", "dont pass bar", "dont", "dp"),
    "dont-come": ("dont come bar", "dc"),
    "pass-odds": ("pass line odds", "odds pass", "odds on pass", "line odds"),
    "dont-pass-odds": ("dont odds", "odds dont pass", "lay odds"),
    "any-seven": ("any 7", "seven", "7", "big red"),
    "any-craps": ("craps",),
    "two": ("2", "aces", "snake eyes"),
    "three": ("3", "ace deuce"),
    "eleven": ("11", "yo", "yo eleven"),
    "twelve": ("12", "boxcars", "midnight"),
}
_NUMBERED = {"hard": ("hard", "hardway", "hardways")}
_ROLL_WORDS = ("r", ROLL, "throw", "shoot", "roll dice", "roll the dice", "roll again", "throw the dice")
_DOWN = re.compile(r"(?:take down|take off|down|remove|clear)\b:? ?(.*)|take (.+) (?:down|off)")
_ALL = ("", "all", "everything", "all bets", "it all")
_FULL_ODDS = re.compile(r"(?:take |lay )?(?:the )?(?:full |max |maximum )?odds(?: max)?")
_BARE_ODDS = re.compile(r"(^|[,;] ?|\band |\bon |\btake )(?:the )?odds\b(?![ :-]*(?:on )?(?:pass|don))")
_SOME_SPOTS = "pass, dont-pass, come, field, place:6 or hard:8"


def _key(text: str) -> str:
    return name_key(re.sub(r"['’:]|\b(?:the|my|on|bet)\b", " ", tidy(text)))


def _names(spot: str) -> list[str]:
    kind, number = parts(spot)
    if not number:
        return [spot, *_OTHER_NAMES.get(spot, ())]
    return [f"{name} {word}" for name in _NUMBERED.get(kind, (kind,)) for word in (number, number_name(number))]


_SPOTS_BY_KEY = {_key(name): spot for spot in EVERY_PLACE for name in _names(spot)}


def read_spot(text: str) -> str:
    """
    >>> [read_spot(text) for text in ("Don’t Pass", "place the six", "yo")]
    ['dont-pass', 'place:6', 'eleven']
    """
    key = _key(text)
    # "1 2" is not 12, nor "place 1 0" a bet on the ten.
    if key in _SPOTS_BY_KEY and not re.search(r"\d[ -]+\d|^-", text):
        return _SPOTS_BY_KEY[key]
    if key in map(str, POINTS):
        raise Refusal(f"Say how to bet the {key}: place:{key}, buy:{key} or lay:{key}.")
    kind = key.rstrip("0123456789")
    if kind in ("place", "buy", "lay", "hard", "comeodds", "dontcomeodds"):
        numbers, name = HARDWAYS if kind == "hard" else POINTS, parts(_SPOTS_BY_KEY[f"{kind}6"])[0]
        raise Refusal(f'That bet needs the number {listed(map(str, numbers))}, then its dollars, as in "{name}:6 12".')
    raise Refusal(f"{quoted(text)} is not a spot here. Try {_SOME_SPOTS}, or type bets for them all.")


def open_odds(hand: Hand) -> dict[str, int]:
    """The odds that have room, the line's first, with the cents that each can take."""
    behind = sorted(filter(None, map(odds_on, hand.chips)), key=EVERY_PLACE.index)
    return {odds: room.maximum for odds in behind if (room := hand.room_on(odds))}


def why_no_odds(hand: Hand) -> str:
    if hand.terms.alley:
        return "This table takes no odds."
    if any(parts(spot)[0] in ODDS for spot in hand.chips):
        return "You have full odds already."
    return "Odds go behind a pass, come or don't bet that has a point."


def _the_odds(hand: Hand) -> str:
    """What the bare word means."""
    behind = [odds for spot in hand.chips if (odds := odds_on(spot)) and not hand.why_closed(odds)]
    on_the_line = [odds for odds in behind if not parts(odds)[1]] or behind
    if len(on_the_line) > 1:
        raise Ambiguous(f'"odds" could be {listed(on_the_line)}. Type the one that you mean.')
    if not on_the_line:
        raise Refusal(why_no_odds(hand))
    return on_the_line[0]


def _taken_down(hand: Hand, text: str) -> str:
    name, _, figure = text.rpartition(" ")
    try:
        spot = read_spot(text)
    except Refusal:
        amount = whole_number(figure.lstrip("$"))
        if not amount or _key(name) not in _SPOTS_BY_KEY:
            raise
        return f"{read_spot(name)} {amount}"
    travelled = [each for each in hand.chips if parts(each)[0] == spot]
    return travelled[0] if spot in LINES and spot not in hand.chips and len(travelled) == 1 else spot


def read_line(hand: Hand, text: str) -> str | Stakes:
    """A move, or bets for the house to read."""
    answer = tidy(text)
    only_rolls = hand.terms.alley and hand.rolls
    if answer in _ROLL_WORDS or (only_rolls and not answer):
        return ROLL
    if only_rolls:
        raise Refusal(ALL_LAID)
    if not answer:
        raise Refusal("Type a bet, or roll.")
    if _FULL_ODDS.fullmatch(answer):
        if not open_odds(hand):
            raise Refusal(why_no_odds(hand))
        return Stakes(", ".join(f"{spot} max" for spot in open_odds(hand)))
    down = _DOWN.fullmatch(answer)
    line = (down[1] or down[2] or "") if down else answer
    line = _BARE_ODDS.sub(lambda found: found[1].removeprefix("take ") + _the_odds(hand), line)
    if not down:
        return Stakes(line)
    if line in _ALL:
        return DOWN
    taken: list[str] = []
    for clause in filter(None, re.split(r" ?(?:;|,(?!\d{3})| and )(?: and)? ?", line)):
        taken.append(_taken_down(hand, clause.removeprefix(f"{DOWN} ")))
        if len(taken) > 1 and " " in taken[-1] and not clause.startswith(DOWN):
            raise Ambiguous(f"{quoted(clause)} could be a new bet. Give it a line of its own, or put down before it.")
    return f"{DOWN} {', '.join(taken)}"


def full_odds(hand: Hand, funds: int) -> dict[str, int]:
    """All the odds that the table allows, as far as the funds go."""
    bet = {}
    for spot, room in open_odds(hand).items():
        if cents := min(room, funds // DOLLAR * DOLLAR):
            bet[spot], funds = cents, funds - cents
    return bet
