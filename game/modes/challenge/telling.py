"""What is said of a step at a bent table, where the table's own account would leave the favours out."""

from collections.abc import Sequence

from game.core.contract.game import Event
from game.core.contract.step import Step
from game.core.values.money import dollars
from game.modes.challenge.run import Played, Run


def as_paid(events: Sequence[Event], played: Played) -> list[Event]:
    """With the amount that the purse really won or lost. Nothing is said of a loss that was all handed back."""
    if not played.tips:
        return list(events)
    amount = {"amount": dollars(abs(played.net))}
    return [
        event._replace(facts={**event.facts, **amount}) if "amount" in event.facts else event
        for event in events
        if played.net or event.call or "amount" not in event.facts
    ]


def rescues(run: Run, step: Step) -> dict[str, str]:
    """The favours that have just kept the round alive, by id, each with what to say of it."""
    return {
        favour.id: f"{favour.title}! {favour.rescue.words}"
        for favour in run.favours
        if favour.rescue and run.game in favour.games and not step.finished and favour.rescue.seen_in(step.view.shown)
    }
