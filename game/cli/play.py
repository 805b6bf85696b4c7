"""Playing: open the save, hand it to the window or the terminal, and close it whatever happens."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import closing, suppress

from game.cli.streams import input_lines
from game.cli.terminal import Terminal
from game.core.casino import Casino
from game.core.catalog import Catalog, find_variant
from game.core.contract import AnyGame
from game.core.errors import NoWindow, Refusal, SaveError
from game.core.house import balance_line
from game.core.save.files import beside, default_save
from game.core.save.ledger import Ledger
from game.core.settings import SettingsFile
from game.core.sitting import Sitting
from game.core.typed import find_name, listed, quoted


def _variant(catalog: Catalog, game: AnyGame | None, text: str | None) -> str | None:
    """Without --game, a variant is the first choice of whichever game has it."""
    if text is None:
        return None
    if game:
        return find_variant(game, text)
    known = dict.fromkeys(variant for each in catalog.games for variant in each.variants)
    if variant := find_name(text, known):
        return variant
    raise Refusal(f"There is no variant {quoted(text)}. Choose {listed(known)}.")


def run(arguments: Namespace, play_in_window: Callable[[Sitting], None], last_words: list[str]) -> None:
    """The balance goes into `last_words`, so that it is printed after any error."""
    catalog = Catalog()
    game = None if arguments.game is None else catalog.find(arguments.game)
    variant = _variant(catalog, game, arguments.variant)
    practice = arguments.seed is not None and arguments.save is None
    save = arguments.save or default_save()
    with closing(Ledger(None if practice else save)) as ledger:
        casino = Casino(ledger, catalog, arguments.seed)
        settings = SettingsFile(beside(save, ".settings.json"), writable=not practice)
        casino.notices += settings.notices
        if practice:
            casino.greeting += " This practice visit is not saved."
        sitting = Sitting(casino, settings, game, variant, arguments.size, arguments.fullscreen, arguments.mute)
        entered = True
        try:
            if arguments.text:
                Terminal(sitting, input_lines()).run()
            else:
                play_in_window(sitting)
        except KeyboardInterrupt:
            if arguments.text:
                print()  # past the terminal's own "^C"
        except NoWindow:
            entered = False
            raise
        finally:
            settings.store()
            with suppress(SaveError):  # Ctrl-C can fall between a commit and the casino's note of it
                casino.balance = ledger.balance()
            if entered:
                last_words.append(balance_line(casino.balance))
