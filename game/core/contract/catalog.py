"""The games that are open, and what is said of one that misbehaves."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TypeAlias

from game.core.contract.game import AnyGame, overrides
from game.core.contract.switches import Variant, are_switches, grammar, typed_parts
from game.core.contract.vetting import Breach, require, sentence, vet_game, vet_variant
from game.core.values.errors import Failure, Refusal
from game.core.values.money import DOLLAR, dollars, percent
from game.core.values.typed import find_choice, find_name, listed, quoted

GAME_FAULTS = (Exception, SystemExit)
"""What is caught around a game's own code. Ctrl-C is not its fault."""

Source: TypeAlias = tuple[str, Callable[[], object]]
"""A name to blame, and a function that loads the game."""


def fault_text(fault: BaseException) -> str:
    """One line, with the place in the game's own code where there is one."""
    if isinstance(fault, Breach):
        return sentence(str(fault), "the fault")[:200]
    text = sentence(f"{type(fault).__name__}: {fault}", "the fault")[:160].rstrip(". ")
    places = []
    link = fault.__traceback__
    while link:
        module = link.tb_frame.f_globals.get("__name__", "")
        if (
            not module.startswith(("game.core", "game.ui", "game.cli"))
            and module.split(".")[0] not in sys.stdlib_module_names
        ):
            places.append(f" ({Path(link.tb_frame.f_code.co_filename).name}, line {link.tb_lineno})")
        link = link.tb_next
    return text + "".join(places[-1:])


def _complaint(name: str, fault: BaseException) -> str:
    for_the_gambler = f"{name} is set aside because it is out of order. The other games are open."
    return f"{for_the_gambler} For its author: {fault_text(fault)}."


@contextmanager
def reporting_faults(game: AnyGame) -> Iterator[None]:
    """Run a game's own code where no money is at stake."""
    try:
        yield
    except Refusal:
        raise
    except GAME_FAULTS as fault:
        raise Failure(_complaint(game.title, fault)) from None


class Catalog:
    def __init__(self, sources: Iterable[Source]) -> None:
        self._games: dict[str, AnyGame] = {}
        self.complaints: list[str] = []
        """A sentence for each game that has been set aside."""
        for name, load in sources:
            try:
                with redirect_stdout(sys.stderr):  # a stray print must not get into --json
                    game = vet_game(load())
                require(game.id not in self._games, f"the id {game.id} is taken")
            except GAME_FAULTS as fault:
                self.complaints.append(_complaint(f"The game {name}", fault))
            else:
                self._games[game.id] = game

    @classmethod
    def holding(cls, game: AnyGame) -> "Catalog":
        """Just this one, which has been vetted, or is a bent copy of one that has."""
        catalog = cls(())
        catalog._games[game.id] = game
        return catalog

    @property
    def games(self) -> list[AnyGame]:
        return sorted(self._games.values(), key=lambda game: (game.order, game.title, game.id))

    def get(self, game_id: str) -> AnyGame | None:
        return self._games.get(game_id)

    def find(self, text: str) -> AnyGame:
        """By id or title, however it is typed."""
        names = {**{game.title: game for game in self.games}, **self._games}
        name = find_name(text, names)
        if name is None:
            valid = listed(game.id for game in self.games)
            raise Refusal(" ".join([f"There is no game {quoted(text)}. Choose {valid}.", *self.complaints]))
        return names[name]

    def title_of(self, game_id: str) -> str:
        """The history outlives a plugin, and then has only its id."""
        game = self.get(game_id)
        return game.title if game else game_id

    def set_aside(self, game: AnyGame, fault: BaseException) -> str:
        self._games.pop(game.id, None)
        self.complaints.append(_complaint(game.title, fault))
        return self.complaints[-1]


def variant_names(game: AnyGame) -> dict[str, str]:
    """Each listed variant under its id and its title."""
    ids = {variant: variant for variant in game.variants}
    return ids | {title: variant for variant, title in game.variants.items() if title not in ids}


def has_switches(game: AnyGame) -> bool:
    return are_switches(game.switches)


def read_variant(game: AnyGame, text: str) -> Variant:
    """For a game with switches."""
    return vet_variant(game, game.read_variant(text))


def mentions_a_switch(game: AnyGame, text: str) -> bool:
    """Whether the text was meant to spell a variant, soundly or not."""
    return has_switches(game) and any(part in switch.options for switch in game.switches for part in typed_parts(text))


def match_variant(game: AnyGame, text: str) -> str | None:
    """The variant that the text names, if any. Raises Refusal if it spells one wrongly."""
    if variant := find_name(text, game.variants):
        return variant
    # The last words of a preset's id are parts of many other ids, and so do not name it.
    if not mentions_a_switch(game, text) and (variant := find_choice(text, variant_names(game))):
        return variant
    try:
        return read_variant(game, text).id if has_switches(game) else None
    except Refusal as refusal:
        if mentions_a_switch(game, text):
            raise Refusal(f"{game.title} has no variant {quoted(text)}. {refusal}") from None
        return None


def find_variant(game: AnyGame, text: str | None) -> str:
    """The variant that the text names; the default for None."""
    if text is None:
        return next(iter(game.variants))
    with reporting_faults(game):
        variant = match_variant(game, text)
    if variant is None:
        spelling = f" Or spell your own rules. {grammar(game.switches)}" if has_switches(game) else ""
        raise Refusal(f"{game.title} has no variant {quoted(text)}. Choose {listed(game.variants)}.{spelling}")
    return variant


def has_variant(game: AnyGame, variant: str) -> bool:
    """By its very id, as a save holds it."""
    try:
        return variant in game.variants or (has_switches(game) and read_variant(game, variant).id == variant)
    except GAME_FAULTS:
        return False


def variant_title(game: AnyGame, variant: str) -> str:
    """One that is not listed goes by its id."""
    return game.variants.get(variant, variant)


def variant_text(game: AnyGame, variant: str) -> str:
    """Its title and, if the game has switches, what that stands for."""
    title = variant_title(game, variant)
    if not (has_switches(game) and has_variant(game, variant)):
        return title
    summary = read_variant(game, variant).summary
    return f"{title} ({summary[:1].lower()}{summary[1:]})"


def known_returns(game: AnyGame, variant: str) -> dict[str, float]:
    shares = {spot: game.spot_return(variant, spot) for spot in game.spots}
    return {spot: float(share) for spot, share in shares.items() if share is not None}


def edge_text(game: AnyGame, variant: str) -> str:
    """The house edge under best play, from the best spot to the worst."""
    returns = known_returns(game, variant).values()
    if not returns:
        return sentence(game.edge_in_words, "edge_in_words")
    least, most = 1 - max(returns), 1 - min(returns)
    if most < 0:
        return f"Your edge {percent(-least, 2)}"
    low, high = (percent(edge, 1 if edge > 0.1 else 2) for edge in (least, most))
    return f"House edge {low}" if low == high else f"House edge {low} to {high}"


def edge_in_dollars(game: AnyGame, variant: str) -> str:
    """The same for someone who does not think in percentages; nothing, unless the house has an edge."""
    edges = [1 - each for each in known_returns(game, variant).values()]
    if not edges or min(edges) < 0 or not max(edges):
        return ""
    low, high = (dollars(round(edge * 10 * DOLLAR)) for edge in (min(edges), max(edges)))
    return f"on average the house keeps {low if low == high else f'{low} to {high}'} of every $10 bet"


def has_coach(game: AnyGame) -> bool:
    return overrides(game, "advise")


def aids_of(game: AnyGame) -> Mapping[str, str]:
    """An older plugin may use the name `aids` for something of its own, and then has no `aid` to answer them."""
    return game.aids if overrides(game, "aid") and isinstance(game.aids, Mapping) else {}


def rules_of(game: AnyGame, variant: str) -> list[str]:
    rules = read_variant(game, variant).rules if has_switches(game) else game.rules
    return [sentence(line.strip(), "rules") for line in rules.splitlines() if line.strip()]
