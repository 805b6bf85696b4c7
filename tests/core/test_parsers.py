"""Fuzzing: whatever is typed is either read to something valid, or refused in one short printable line."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.contract import bets
from game.core.contract.catalog import find_variant
from game.core.values.cards import DECK, RANKS, card_name, card_sign, in_words, read_cards, with_signs
from game.core.values.chance import Chance
from game.core.values.errors import Refusal
from game.core.values.money import dollars
from game.core.values.typed import read_dollars
from game.installed import installed_catalog
from tests.support import HOUSE_GAMES, command

CATALOG = installed_catalog()
PIECES = [
    *"0123456789 ,;/:$.-+²٣７\t\0AaKTshdc♠♥",
    "10",
    "000",
    " on ",
    "red",
    "voisins",
    "neighbours",
    "hold",
    "none",
    " of ",
    *(" and ", " to ", "bet ", "max", "split ", "dozen", "discard ", "kings", "soft ", "pair ", " please", "q"),
]
TYPED = st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=14).map("".join))


def refused_well(refusal):
    return str(refusal).isprintable() and 0 < len(str(refusal)) < 250


@pytest.mark.parametrize("game_id", HOUSE_GAMES)
@settings(max_examples=400)
@given(text=TYPED)
def test_bets_and_moves(game_id, text):
    game = CATALOG.find(game_id)
    limits = game.limits(1000)
    try:
        bet = bets.read_bet(game, limits, text)
        assert bet and all(spot in game.spots and type(cents) is int and cents > 0 for spot, cents in bet.items())
    except Refusal as refusal:
        assert refused_well(refusal)
    round = game.deal(find_variant(game, None), {game.spots[0]: 1000}, Chance(1), None)
    try:
        move = game.read_move(round, text)
        round.after(move)
        assert move in round.moves
    except Refusal as refusal:
        assert refused_well(refusal)


@pytest.mark.parametrize("game_id", HOUSE_GAMES)
def test_a_plain_bet_and_each_legal_move_are_accepted(game_id):
    game = CATALOG.find(game_id)
    bet = {game.spots[0]: 1000}
    text = game.spots[0] if game_id == "simplified-roulette" else f"$10 on {game.spots[0]}"
    assert bets.read_bet(game, game.limits(1000), text) == bet
    round = game.deal(find_variant(game, None), bet, Chance(1), None)
    assert [game.read_move(round, move.upper()) for move in round.moves] == list(round.moves)


@settings(max_examples=600)
@given(TYPED, st.booleans())
def test_cards(text, need_suits):
    assert read_cards("A♠ 10h", need_suits=need_suits) == ["As", "Th"]
    try:
        assert all(
            card in DECK or (card in RANKS and not need_suits) for card in read_cards(text, need_suits=need_suits)
        )
    except Refusal as refusal:
        assert refused_well(refusal)


@settings(max_examples=80)
@given(st.sampled_from(["blackjack", "video-poker"]), TYPED)
def test_advise_answers_or_refuses_in_one_line(game_id, text):
    ran = command("advise", game_id, f"--hand={text}", "--json", *(["--dealer", "6"] if game_id == "blackjack" else []))
    assert ran.status == 0 or (ran.status, len(ran.err.splitlines())) == (2, 1)


@given(st.integers(1, 10**13))
def test_whatever_we_write_as_money_reads_back(cents):
    assert read_dollars(dollars(cents)) == cents


def test_every_card_reads_back_from_each_way_of_writing_it():
    for card in DECK:
        for typed in (
            card,
            card.upper(),
            card.replace("T", "10"),
            card_sign(card),
            card_sign(card) + "\ufe0f",
            card_name(card),
        ):
            assert read_cards(typed, need_suits=True) == [card]
        assert in_words(with_signs(f"({card})")) == f"({card_name(card)})"
