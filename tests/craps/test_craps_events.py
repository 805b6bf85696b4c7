"""What Gus calls and remarks on, and the table's trophies."""

import re
from itertools import product

import pytest

from game.api import Limits
from game.core.house.chatter import facts_in
from game.core.house.lines import topics_of
from game.games.craps.events import CALLS, call_of, step_events
from game.games.craps.fate import Puck
from game.games.craps.hand import Hand
from game.games.craps.spots import EVERY_PLACE
from game.games.craps.terms import HOUSE, POINTS
from tests.support import in_terminal
from tools.staging.luck import fixed_dice

BARE = Hand(HOUSE, Limits(1000, 100_000))


def every_roll():
    for spot, point, roll, run in product(EVERY_PLACE, (0, *POINTS), HOUSE.ways, (0, 19)):
        if point or spot not in ("pass-odds", "dont-pass-odds"):
            yield BARE._replace(chips={spot: 1000}, puck=Puck(point), run=run, points_made=2).with_roll(roll)


def test_every_call_is_recorded_and_every_event_has_lines_whose_facts_it_gives():
    topics, sentences, kinds = topics_of("gus"), set(), {}
    for hand in every_roll():
        sentences.update(re.split(r"(?<=\.) ", call_of(hand)))
        kinds |= {event.kind: event.facts for event in step_events(hand) if not event.call}
    assert sentences == set(CALLS)
    assert set(kinds) == {kind for kind in topics if kind.startswith("craps.")}
    assert all(facts_in(line) <= set(facts) for kind, facts in kinds.items() for line in topics[kind].lines)


def test_nothing_glad_is_said_of_a_roll_that_loses_on_the_whole():
    hand = BARE.after("pass 10, field 50").with_roll((3, 4))
    assert [event.kind for event in step_events(hand)] == ["craps.roll"]


@pytest.mark.parametrize(
    ("title", "dice", "answers"),
    [
        ("The Hard Way", "13 22", ["pass 10, roll", "roll"]),
        ("Hold the Dice", "13", ["place:6 12", *["pass 10, roll", "roll"] * 3]),
        ("The Long Roll", "12", ["place:6 12", *["roll"] * 20]),
    ],
)
def test_each_trophy_is_won_by_its_last_roll_and_no_sooner(casino, title, dice, answers):
    with fixed_dice(dice):
        replies = in_terminal(casino, ["1", *answers], "craps")
    assert [title in reply for reply in replies].index(True) == len(answers) + 1
