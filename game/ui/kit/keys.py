"""Every key, once. The buttons, the hints, the help and the manual's list are all written from this table.

A letter means one thing at every table, and a letter that stakes money is bound to nothing else anywhere.
"""

from collections.abc import Collection, Iterator, Mapping

from game.core.house.wheels.layouts import MOST_LAYOUTS
from game.ui.engine.actions import EVERYWHERE, Action, Keymap

LOBBY, TABLE_SELECT, TABLES = "the lobby", "table select", "every table"
CASHIER, DIALOGS, MENU = "the cashier", "a question", "the menu"
SALON, SCHOOL = "the salon", "the school"
CHALLENGE = "the challenge"

_MOST_LISTED = 4
_CASHIER = Action("cashier", "c", "open the cashier")
_ADVICE = Action("advice", "a", "ask the coach, or open the lesson")
_LEAVE = Action("leave", "l", "leave the casino")

KEYMAP = Keymap(
    {
        EVERYWHERE: (
            Action("press", "enter space", "press the gold button, or whatever has the focus; skip an animation"),
            Action("back", "esc", "go back; in the lobby or the middle of a round, open the menu"),
            Action("left", "left", "move the focus"),
            Action("right", "right", "move the focus"),
            Action("up", "up", "move the focus"),
            Action("down", "down", "move the focus"),
            Action("next", "tab", "go to the next or the last group of controls"),
            Action("previous", "shift+tab", "go to the next or the last group of controls"),
            Action("page-back", "pageup", "turn the page"),
            Action("page-on", "pagedown", "turn the page"),
            Action("help", "f1", "show the rules and keys"),
            Action("menu", "f10", "open the menu"),
            Action("fullscreen", "f11", "switch fullscreen"),
            Action("read", "f12", "read the screen aloud"),
            Action("mute", "m", "mute the sound"),
            Action("quit", "ctrl+q ctrl+c", "quit at once"),
        ),
        LOBBY: (
            Action("salon", "g", "go up to the Grand Salon"),
            Action("challenge", "e", "open the door with no number, to Ernest's Challenge"),
            Action("upstairs", "u", "after a closed door's notice, go to that game upstairs"),
            Action("upstairs-second", "h", "after door 2's notice, go to the second game upstairs"),
            Action("trophies", "t", "open the trophy cabinet"),
            Action("profiles", "y", "choose who is playing"),
            _CASHIER,
        ),
        TABLE_SELECT: (
            Action("variant", "v", "choose the next variant"),
            Action("rules", "r", "open the rules card, in a game whose rules you can set"),
            _CASHIER,
        ),
        TABLES: (
            Action("wager", "w", "spin, deal or roll on these chips; after a round, on the same bet", stakes=True),
            Action("stay", "s", "stay as you are: stand on a hand, check, or after a round start over"),
            Action("hit", "h", "hit"),
            Action("double", "d", "double down, raise, or take full odds", stakes=True),
            Action("split", "p", "split", stakes=True),
            Action("surrender", "f", "give up the hand: fold, or surrender half the bet", stakes=True),
            Action("insure", "i", "take insurance, or call a bet", stakes=True),
            Action("decline", "n", "decline insurance"),
            Action("rebet", "r", "lay the last bet again"),
            Action("twice", "e", "make the chips on the felt twice as many"),
            Action("undo", "u ctrl+z", "undo the last chip"),
            Action("clear", "x", "clear the felt"),
            Action("take-back", "backspace", "take a chip off"),
            Action("larger-chip", "+", "change the chip, a machine's stake, or the size of a raise"),
            Action("smaller-chip", "-", "change the chip, a machine's stake, or the size of a raise"),
            Action("advice", "a", "ask the coach, or open the lesson"),
            Action("coach", "o", "set the coach to off, on request or review"),
            Action("chart", "b", "show the chart, the odds, or what you have seen of the players"),
            Action("count", "k", "show the count, hide it, or have it asked for now and then"),
            Action("squeeze", "q", "squeeze a card; between rounds, choose whether cards are squeezed or just turned"),
            Action("replay", "v", "view the last hand again, with every card face up"),
            Action("layouts", "y", "open your saved layouts"),
            Action("numbers", "g", "show what has come up: the last 100 numbers, or the roads"),
            Action("autoplay", "z", "set up autoplay"),
            Action("systems", "j", "open the systems lab"),
            *(Action(f"layout-{place}", f"f{place + 1}", "lay a saved layout") for place in range(1, MOST_LAYOUTS + 1)),
            Action("transfer", "t", "transfer table; in the Challenge, pay the toll and move on"),
            _CASHIER,
            _LEAVE,
        ),
        CHALLENGE: (
            Action("again", "r", "begin a new run"),
            Action("daily", "y", "begin the daily run"),
            Action("seed", "s", "play a seed"),
            Action("sign", "n", "sign the high scores with your initials"),
            Action("copy", "c", "copy a line about the run, to share"),
            _ADVICE,
        ),
        CASHIER: (
            Action("visits", "v", "show this visit or all"),
            Action("next-game", "g", "show the next game"),
            Action("export", "e", "export to a spreadsheet"),
            Action("first", "home", "go to either end"),
            Action("last", "end", "go to either end"),
        ),
        DIALOGS: (
            Action("yes", "y", "answer yes"),
            Action("no", "n", "answer no"),
        ),
        MENU: (Action("new-visit", "n", "begin a new visit"), _LEAVE),
    }
)
KEYMAP = KEYMAP.with_place(SALON, Action("school", "s", "go into the school"), _CASHIER).with_place(
    SCHOOL,
    *("hit", "stay", "double", "split", "surrender", "insure", "decline", "chart", "variant"),
    Action("rush", "r", "begin a sixty-second rush"),
    Action("progress", "g", "see your progress"),
)


def key_list(
    place: str, only: Collection[str] | None = None, keymap: Keymap = KEYMAP, meanings: Mapping[str, str] = {}
) -> Iterator[tuple[str, str]]:
    """Keys and their meaning, for a place's actions or `only` some. Actions that share a meaning share a line."""
    lines: dict[str, list[str]] = {}
    for action in keymap.places[place]:
        if (only is None or action.name in only) and (labels := keymap.labels(action.name)):
            lines.setdefault(meanings.get(action.name, action.meaning), []).extend(labels)
    for meaning, keys in lines.items():
        if keymap.pad_labels:
            keys.sort()  # the left shoulder first
        yield " ".join(keys) if len(keys) <= _MOST_LISTED else f"{keys[0]} to {keys[-1]}", meaning
