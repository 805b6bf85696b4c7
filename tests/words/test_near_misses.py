"""Each reader takes its good input, and either reads a near miss to something valid or refuses it in a line."""

import io
from functools import partial

import pytest

from game.cli.arguments import OPTIONS, read_count
from game.cli.stack_words import read_stack
from game.core.contract.catalog import find_variant, has_variant
from game.core.house.casino import Casino
from game.core.house.doors import read_number as read_number_at_the_menu
from game.core.house.felt import Felt
from game.core.house.flow import TableFlow
from game.core.house.launch import Entry
from game.core.house.stack import Stack
from game.core.house.wheels.layouts import LONGEST_NAME, Layouts
from game.core.save import profiles
from game.core.save.export import write_csv, write_json
from game.core.save.ledger import Ledger
from game.core.values.cards import DECK, in_words, read_cards
from game.core.values.chance import Chance
from game.core.values.typed import tidy
from game.modes.challenge import Run
from game.modes.challenge.challenge import check_entry
from game.modes.challenge.scores import read_initials
from game.modes.school.courses import game_courses
from game.modes.school.marking import read_answer, read_number
from tests.challenge.runs import CATALOG
from tests.fuzzing import accepted
from tests.support import rounds_of, seat_at

BETS = {
    "simplified-roulette": {"7": {"7": 1000}, " 07 ": {"7": 1000}, "10": {"10": 1000}},
    "french-roulette": {"Red 10, 17/20 $5": {"red": 1000, "17/20": 500}, "$20 on odd": {"odd": 2000}},
    "american-roulette": {"00 10": {"00": 1000}, "black max": {"black": 50_000}},
    "blackjack": {"$25": {"bet": 2500}, "bet 10.00": {"bet": 1000}, "max": {"bet": 20_000}},
    "video-poker": {"": {"bet": 1000}, "deal": {"bet": 1000}},
    "craps": {"Don’t Pass 10; yo $1": {"dont-pass": 1000, "eleven": 100}, "place the six 12": {"place:6": 1200}},
    "baccarat": {"Banker 10 and tie 5": {"banker": 1000, "tie": 500}, "10 on player pair": {"player-pair": 1000}},
    "slots": {"3x": {"bet": 300}, "two": {"bet": 200}, "$5": {"bet": 500}},
}
MOVES = {
    "blackjack": {"Hit me, please": "hit", "s": "stand", "double down": "double"},
    "video-poker": {"1 3 4": "hold 1 3 4", "discard 1, 2": "hold 3 4 5", "hold none": "hold none"},
    "holdem": {"fold": "fold", "Raise to $20.50": "raise 20.50", "raise 12 bb": "raise 12", "I'm all in!": "all-in"},
}
AT_THE_FELT = {
    "come 10 and field $10": "come 10, field 10",
    "odds 20": "pass-odds 20",
    "take down place 6": "down place:6",
    "down all": "down",
    "Roll the dice": "roll",
}


@pytest.fixture
def casino():
    return Casino(Ledger(), CATALOG, seed=1)


@pytest.mark.parametrize("game_id", BETS)
def test_bets(casino, game_id):
    seat = seat_at(casino, game_id)

    def read(text):
        casino.check_bet(seat, bet := casino.read_bet(seat, tidy(text)))
        return bet

    for bet in accepted(read, BETS[game_id]):
        assert set(bet) <= set(seat.game.spots) and 0 < min(bet.values()) <= sum(bet.values()) <= casino.balance


@pytest.mark.parametrize("game_id", MOVES)
def test_moves(casino, game_id):
    seat = seat_at(casino, game_id)
    step = casino.deal(seat, {seat.game.spots[0]: 10_000 if seat.game.buys_in else 1000})

    def read(text):
        step.round.after(move := casino.read_move(text))
        return move

    for move in accepted(read, MOVES[game_id]):
        assert move in step.view.prices or move.split()[0] in step.view.offers


def test_chips_at_the_felt(casino):
    flow = TableFlow(casino, seat_at(casino, "craps"))
    while flow.between_rounds or not flow.step.round.puck.point:
        if flow.between_rounds:
            flow.deal({"pass": 1000, "place:6": 1200})
        else:
            flow.move("down")
        flow.end_reveal()
    felt = Felt(casino, flow)

    def read(text):
        felt.round.after(move := felt.read(tidy(text)))
        return move

    for move in accepted(read, AT_THE_FELT):
        assert move.isascii() and felt.round.after(move) != felt.round


def test_stacks():
    stack = Stack("stack", 4000, 4000, 10_000)

    def read(text):
        stack.check(bet := read_stack(stack, tidy(text)))
        return bet["stack"]

    good = {"": 4000, "sit": 4000, "Top up": 10_000, "add $20.50": 6050, "stack 80": 8000}
    assert all(4000 <= cents <= 10_000 for cents in accepted(read, good))


def test_cards():
    good = {"AsKd": ["As", "Kd"], "10♥, the four of clubs": ["Th", "4c"], "♠Q 2 diamonds": ["Qs", "2d"]}
    assert all(set(cards) <= set(DECK) for cards in accepted(partial(read_cards, need_suits=True), good))


def test_rule_ids():
    game = CATALOG.find("blackjack")
    good = {"S17": "s17", "DAS, H17, 2D": "2d-h17-das", "6d_h17_das_6to5": "6d-h17-das-6to5"}
    assert all(has_variant(game, variant) for variant in accepted(partial(find_variant, game), good))


def test_seeds():
    def read(text):
        check_entry(Entry(seed := OPTIONS["seed"].read(text)))
        return Run.begin(seed).seed

    for seed in accepted(read, {"42": 42, " 007 ": 7, "２０２６１２３１": 20261231}):
        assert read_number_at_the_menu(f"seed {seed}", "seed") == seed, "a shared seed can be typed back"


def test_counts():
    good = {"1,000": 1000, "2.5k": 2500, "1e6": 10**6}
    assert all(1 <= count <= 10**7 for count in accepted(lambda text: read_count("--rounds", text, 10**7), good))


def test_a_profiles_name_is_never_a_path():
    folder = profiles.save_of("Ann").parent
    for name in accepted(profiles.read_name, {"Ann": "Ann", " O’Neil  Jr ": "O'Neil Jr", "Zoë": "Zoë", "赤": "赤"}):
        save = profiles.save_of(name)
        assert (save.parent, save.stem) == (folder, name) and name.isprintable()
        assert not set(name) & set('/\\:.*?"<>|')


def test_initials():
    for initials in accepted(read_initials, {"abc": "ABC", "J. R. R.": "JRR", "é1": "E1"}):
        assert initials.isalnum() and len(initials) <= 3 and read_initials(initials) == initials


def test_a_layouts_name_stays_text_and_reaches_no_export(casino):
    seat = seat_at(casino, "french-roulette")
    layouts = Layouts(casino, seat.game)
    layout = layouts.save("Mine", {"red": 1000})

    def read(text):
        nonlocal layout
        layout = layouts.rename(layout, text)
        assert layouts.named(text) == layout == casino.layouts(seat.game)[0]
        return layout.name

    names = accepted(read, {"007": "007", " My  Reds ": "My Reds", "=SUM(A1)": "=SUM(A1)"})
    assert all(name.isprintable() and len(name) <= LONGEST_NAME for name in names)
    casino.deal(seat, layouts.bet_at(seat, layouts.named(read("=SUM(A1)"))))
    for write in (write_csv, write_json):
        write(rounds_of(casino), out := io.StringIO())
        assert "red" in out.getvalue() and "SUM" not in out.getvalue()


def test_numbers_at_the_school():
    good = {"+3": 3, "minus two": -2, "2½ decks": 2.5, "0,75": 0.75}
    assert all(abs(number) < 10_000 for number in accepted(read_number, good))


@pytest.mark.parametrize("course", game_courses(CATALOG), ids=lambda course: course.kind)
def test_answers_at_the_school(course):
    question = course.drill.ask(course.variant, course.chosen, next(iter(course.facts)), Chance(1))
    spoken = course.game.move_name(question.round, question.answer) if question.round else question.answer
    good = dict.fromkeys((question.answer, in_words(spoken), f"{question.answer.upper()}, please"), question.answer)
    for answer in accepted(partial(read_answer, course.game, question), good, quick=30):
        assert answer in question.moves if question.round else answer == read_answer(course.game, question, answer)
