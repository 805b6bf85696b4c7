"""What Lucien calls and notices."""

import pytest

from game.api import Chance
from game.core.house.casino import Casino
from game.core.house.flow import TableFlow
from game.core.house.lines import topics_of
from game.core.save.ledger import Ledger
from game.games.baccarat import GAME
from game.games.baccarat.events import CALLS, events_of
from game.installed import installed_catalog
from tests.baccarat.coups import first_round
from tools.staging.baccarat import dealing

PLAYER_WINS, BANKER_WINS = "9 2 K 3 ", "2 9 3 Q "
CASES = [
    (PLAYER_WINS, {"player": 1000}, "natural-backed", "Player wins with a natural."),
    (PLAYER_WINS, {"banker": 1000}, "", "Player wins with a natural."),
    ("2 8 3 K", {"banker": 1000}, "natural-backed commission", "Banker wins with a natural."),
    ("6 7 K Q", {"player": 1000, "banker": 1000}, "both-sides", "Banker wins."),
    ("7 7 K Q", {"player": 1000}, "stand-off", "It's a tie."),
    ("K Q J T K Q", {"tie": 1000}, "nothing-each tie-backed", "It's a tie."),
    ("4 3 4 3", {"banker-pair": 1000}, "two-pairs pair-backed", "Player wins with a natural."),
    ("4 3 4 K", {"player-pair": 100, "banker": 2000}, "", "Player wins with a natural."),
    ("4 7 K Q 5", {"player": 1000}, "drawn-to-nine", "Player wins."),
    ("K Q J T A Q", {"player": 1000}, "won-on-one", "Player wins."),
]


def kinds_of(round):
    return [event.kind.removeprefix("baccarat.") for event in events_of(round)[:-1]]


def shoe_from(cards):
    rounds = [first_round(cards, {"tie": 1000})]
    while not rounds[-1].seen.spent:
        rounds.append(GAME.deal("standard", {"tie": 1000}, Chance(0), GAME.carry(rounds[-1])))
    return [kinds_of(round) for round in rounds]


@pytest.mark.parametrize(("cards", "bet", "kinds", "call"), CASES)
def test_a_hand_has_its_events_and_a_call_that_is_recorded(cards, bet, kinds, call):
    round = first_round(cards, bet)
    assert (kinds_of(round), events_of(round)[-1].call) == (kinds.split(), call)
    assert call in CALLS


def test_a_dragons_tail_a_zigzag_and_the_end_of_a_shoe_are_each_noticed_once():
    assert shoe_from(PLAYER_WINS * 8)[:8] == [[]] * 6 + [["dragon-tail"], []]
    hands = shoe_from((PLAYER_WINS + BANKER_WINS) * 4)
    assert hands[:8] == [[]] * 5 + [["zigzag"], [], []]
    assert [place for place, kinds in enumerate(hands[::-1]) if "last-hand" in kinds] == [0]
    assert [place for place, kinds in enumerate(hands[::-1]) if "cut-card" in kinds] in ([1], [])


def test_every_event_has_lines_and_every_line_an_event():
    kinds = {"dragon-tail", "zigzag", "cut-card", "last-hand", *(kind for case in CASES for kind in case[2].split())}
    assert {f"baccarat.{kind}" for kind in kinds} == {kind for kind in topics_of("lucien") if "." in kind}


@pytest.mark.parametrize(
    ("cards", "hands", "trophy"), [(PLAYER_WINS * 7, 7, "dragons-tail"), ("K Q J T K Q", 1, "baccarat-itself")]
)
def test_each_trophy_can_be_won(cards, hands, trophy):
    casino = Casino(Ledger(), installed_catalog(), 1)
    flow = TableFlow(casino, casino.sit(casino.catalog.find("baccarat"), "standard", 1))
    with dealing(cards):
        for _ in range(hands):
            assert not casino.trophies.won()
            flow.deal({"banker": 1000})
            flow.end_reveal()
    assert list(casino.trophies.won()) == [trophy]
