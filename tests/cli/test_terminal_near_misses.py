"""Whole sittings in the terminal, in which every other answer is a near miss."""

import io
import random
from contextlib import redirect_stdout

import pytest

from game.cli.terminal import Terminal
from game.core.house.casino import Casino
from game.core.house.launch import Entry, Launch
from game.core.house.settings_file import SettingsFile
from game.core.save.ledger import Ledger
from game.core.values.tables import OPENING_BALANCE
from game.modes.challenge import Challenge
from tests.challenge.runs import CATALOG, holding, seated
from tests.fuzzing import mutants
from tests.support import rounds_of

ANSWERS = {
    "craps": ["pass 10", "roll", "come 10, field 10 and roll", "odds", "down", "lesson", "next", "table", "rebet"],
    "baccarat": ["banker 10", "player 10, tie 1", "", "roads", "same again"],
    "slots": ["", "2x", "$3", "spin", "pays", "rebet"],
    "holdem": ["", "call", "fold", "raise half pot", "check", "top up 5", "stack", "replay 1", "players"],
    "french-roulette": ["red 10", "", "save Mine", "lay Mine", "rename Mine to Reds", "delete Reds", "numbers"],
    "blackjack": ["10", "", "hit", "stand", "no", "count", "count ask", "-2", "mistakes"],
}
IN_THE_CHALLENGE = ["1", "2", "", "$20", "max", "pass 10", "stand", "no", "1 2", "pay", "table", "abc", "seed 5", "e"]


def sitting(launch, good):
    """Until the answers run out, coming back after any that leaves. Returns what was printed."""
    chance, out = random.Random(1), io.StringIO()
    waiting = [answer for mutant in mutants(good, quick=25) for answer in (mutant, chance.choice(good))]

    def answers():
        yield "1"
        while waiting:
            yield waiting.pop()

    with redirect_stdout(out):
        while waiting:
            launch.casino.renew_spent_visit()
            Terminal(launch, answers()).run()
    assert "set aside" not in out.getvalue() and out.getvalue().replace("\n", "").isprintable()
    return out.getvalue()


@pytest.mark.parametrize("game_id", ANSWERS)
def test_at_a_table_no_answer_loses_money_that_no_round_accounts_for(game_id):
    casino = Casino(Ledger(), CATALOG, seed=1)
    sitting(Launch(casino, SettingsFile(), CATALOG.find(game_id)), ["1", *ANSWERS[game_id]])
    open_net = casino.open_step.net if casino.open_step else 0
    assert rounds_of(casino) and casino.balance == OPENING_BALANCE + casino.totals().net + open_net


def test_in_the_challenge_no_answer_breaks_the_run_or_the_wallet():
    casino = Casino(Ledger(), CATALOG, seed=1)
    holding(casino, start := seated("french-roulette"))
    said = sitting(Launch(casino, SettingsFile(), challenge=Entry()), IN_THE_CHALLENGE)
    assert "Your purse holds" in said and Challenge(casino).run != start
    assert Challenge(casino).run.purse >= 0 and casino.balance == OPENING_BALANCE + casino.totals().net
