"""What a favour or a table is worth to one run, as the gambler is told it. An edge here is the gambler's."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.core.contract.catalog import Catalog
from game.core.values.money import DOLLAR, dollars, percent
from game.modes.challenge.favour import Favour, Moment, Terms, terms_at
from game.modes.challenge.odds import Odds, Option, odds_on, prospects
from game.modes.challenge.rooms import LAST
from game.modes.challenge.run import Run
from game.modes.challenge.tables import BentGame, table_of
from game.modes.challenge.venues import ON_THE_WAY

_MOST_NAMED = 4
_STAKES = (0.02, 0.05, 0.1, 0.2, 0.4)
"""Shares of a purse."""


class Edge(NamedTuple):
    share: float
    simulated: bool

    def __str__(self) -> str:
        return f"{self.share:+z.0%}" if self.simulated or abs(self.share) >= 0.9995 else f"{self.share:+z.1%}"


class Worth(NamedTuple):
    """One thing that a favour changes: an edge, or a sum or a count as it is written."""

    about: str
    before: Edge | str
    after: Edge | str
    simulated: bool = False
    at_best: Edge | None = None
    """For a favour that tells: the edge after the best word. `after` is then that after the worst."""

    @property
    def is_losing(self) -> bool:
        return isinstance(self.after, Edge) and self.after.share < 0

    def figures(self, becomes: str = "to") -> str:
        if self.at_best is None:
            return f"{self.before} {becomes} {self.after}"
        return f"{self.before} blind; from {self.after} to {self.at_best} once told"

    @property
    def caveat(self) -> str:
        return " (simulated)" if self.simulated else ""

    def sentence(self, becomes: str = "to") -> str:
        return f"{self.about}: {self.figures(becomes)}{self.caveat}."


def worth_text(worths: Iterable[Worth]) -> str:
    return " ".join(worth.sentence() for worth in worths)


def edge_of(odds: Odds, terms: Terms, told: str = "") -> Edge:
    return Edge(odds.edge(terms.times, terms.refund), not odds.exact and bool(terms.by or told))


def best_option(table: BentGame, terms: Terms, told: str = "") -> Option:
    """The bet that grows a purse fastest, which a long shot with a larger edge may not."""
    times, kept = terms.times, 1 - terms.refund

    def growth(option: Option) -> float:
        ends = [(net * (times if net > 0 else kept), chance) for net, chance in option.odds.ends]
        return max(sum(chance * math.log(max(0.01, 1 + stake * net)) for net, chance in ends) for stake in _STAKES)

    return max(prospects(table)[told].options, key=growth)


def spots_text(table: BentGame, option: Option, told: str = "") -> str:
    """Such as ` on red`; nothing where every bet is alike."""
    if len(prospects(table)[told].options) == 1:
        return ""
    if len(option.spots) > _MOST_NAMED:
        return " on the favoured numbers"
    lone_number = len(option.spots) == 1 and option.spots[0].isdigit()
    return f" on {'number ' if lone_number else ''}{', '.join(option.spots)}"


def _ordinary(run: Run) -> Moment:
    """A round in which no favour waits on anything special."""
    return Moment(4, run.here.rounds, lost_here=2, wins=run.moment.wins)


def _change(name: str, before: Edge, after: Edge) -> Worth:
    return Worth(name, before, after, before.simulated or after.simulated)


def _rooms_with(run: Run, game_id: str) -> int:
    return sum(game_id in games for games in run.route[run.room :])


def _of_a_bend(catalog: Catalog, run: Run, favour: Favour) -> Iterator[Worth]:
    terms, holding = terms_at(run.favours, _ordinary(run)), run.holding(favour.id)
    for game_id in [game_id for game_id in favour.games if _rooms_with(run, game_id)] or favour.games:
        plain, bent = table_of(catalog, run, game_id), table_of(catalog, holding, game_id)
        if favour.tell:
            before = edge_of(best_option(plain, terms).odds, terms)
            told = [word for word in prospects(bent) if word]
            edges = [edge_of(best_option(bent, terms, word).odds, terms, word) for word in told]
            yield Worth(plain.real.title, before, min(edges), max(edges).simulated, max(edges))
        else:
            option = best_option(bent, terms)
            earlier = best_option(plain, terms)
            alike = spots_text(plain, earlier) == spots_text(bent, option)  # as two sets of favoured numbers are
            before = edge_of(earlier.odds if alike else odds_on(plain, option.spots), terms)
            yield _change(plain.real.title + spots_text(bent, option), before, edge_of(option.odds, terms))


def _of_a_boost(catalog: Catalog, run: Run, favour: Favour) -> Worth:
    """At whichever of the next room's tables has the better edge with it."""
    moment = favour.example.moment(_ordinary(run)) if favour.example else _ordinary(run)
    when = f"{favour.example.words}, " if favour.example else ""
    if run.room == LAST and moment.wins > run.moment.wins:  # so many more wins are not to be had
        moment, when = _ordinary(run), "Already, "
    before, after = terms_at(run.favours, moment), terms_at((*run.favours, favour), moment)
    tables = [table_of(catalog, run, game_id) for game_id in run.here.games]
    table = max(tables, key=lambda each: best_option(each, after).odds.edge())
    option = best_option(table, after)
    name = table.real.title + spots_text(table, option)
    return _change(when + name, edge_of(option.odds, before), edge_of(option.odds, after))


def _of_the_run(run: Run, favour: Favour) -> Iterator[Worth]:
    holding = run.holding(favour.id)
    before, after = run.rooms[run.room :], holding.rooms[run.room :]
    if favour.tolls != 1:
        was, now = (dollars(sum(room.toll for room in rooms)) for rooms in (before, after))
        yield Worth("Tolls ahead", was, now)
    if favour.rounds:
        was, now = (str(sum(room.rounds for room in rooms)) for rooms in (before, after))
        yield Worth("Rounds ahead", was, now)
    if favour.maximum != 1:
        yield Worth("The next room's maximum", dollars(before[0].maximum), dollars(after[0].maximum))
    if favour.early_bonus != 1:
        spare = before[0].rounds - before[0].least_rounds
        yield Worth("The next room's bonus, at most", dollars(run.bonus_for(spare)), dollars(holding.bonus_for(spare)))
    if favour.interest:
        grown = round(100 * (1 + holding.interest) ** (LAST + 1 - run.room)) * DOLLAR
        yield Worth("Money that you never stake, by the end", dollars(100 * DOLLAR), dollars(grown))


def worth_of(catalog: Catalog, run: Run, favour: Favour) -> tuple[Worth, ...]:
    """For one that is already kept, what it adds to the others."""
    run = run._replace(kept=tuple(name for name in run.kept if name != favour.id))
    at_the_tables = list(_of_a_bend(catalog, run, favour)) if favour.games else []
    if favour.kind == "boost":
        at_the_tables.append(_of_a_boost(catalog, run, favour))
    return (*at_the_tables, *_of_the_run(run, favour))


def worth_at_the_start(catalog: Catalog, favour: Favour) -> str:
    """In sentences: with no other in hand, on a route that has its games."""
    doors = favour.games or (ON_THE_WAY[0].game,)
    return worth_text(worth_of(catalog, Run.begin(0)._replace(route=(doors,) * (LAST + 1), trick_ids=()), favour))


def reach_of(run: Run, favour: Favour) -> str:
    """Where on the route it can be used."""
    ahead = [number for number in range(run.room, LAST + 1) if set(run.route[number]) & set(favour.games)]
    if not favour.games:
        return "Works in every room."
    if ahead == [LAST]:
        return "Works in the last room."
    return f"Works in {'room' if len(ahead) == 1 else 'rooms'} {', '.join(str(number + 1) for number in ahead)}."


def door_of(catalog: Catalog, run: Run, game_id: str) -> str:
    if reason := run.why_not_enter(game_id):
        return reason
    table, terms = table_of(catalog, run, game_id), terms_at(run.favours, _ordinary(run))
    option = best_option(table, terms)
    edge = edge_of(option.odds, terms)
    varies = table.tell or any(favour.example for favour in run.favours)
    sentences = [
        f"Your edge is {edge}{spots_text(table, option)}{' (simulated)' if edge.simulated else ''}"
        f"{' in a plain round' if varies else ''}.",
        f"You win {percent(option.odds.to_win, 0)} of rounds.",
    ]
    if sweetener := run.sweetener(game_id):
        sentences.append(f"Ernest pays you {dollars(sweetener)} to sit here.")
    return " ".join(sentences)


def next_edge(table: BentGame, run: Run, told: str) -> tuple[Edge, str]:
    """In the very next round, with the spots that have it."""
    option = best_option(table, run.terms, told)
    return edge_of(option.odds, run.terms, told), spots_text(table, option, told)
