"""What `odds` and `advise` print, and the private hooks through which the house's own games fill them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, runtime_checkable


class Report(NamedTuple):
    """One answer in two forms: `data` for `--json`, the rest as a table for people."""

    data: Mapping[str, Any]
    title: str
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    notes: Sequence[str] = ()


@runtime_checkable
class Analyst(Protocol):
    def odds_report(self, variant: str) -> Report:
        """The odds, computed afresh. `data` holds at least `return`."""


@runtime_checkable
class Consultant(Protocol):
    def consult(self, variant: str, hand: str, dealer: str | None, seen: str | None) -> Report:
        """Advice on cards as typed on the command line. Raises Refusal for impossible or missing ones."""


@runtime_checkable
class Tutor(Protocol):
    aids: Mapping[str, str]
    """Words that the terminal takes at any question of the table, each with what it shows."""

    def aid(self, word: str, variant: str, round: Any, carry: Any) -> Sequence[str]:
        """Lines for one of `aids`. `round` is the open round; between rounds it is None, and `carry` is current."""
