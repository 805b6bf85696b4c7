"""The Challenge imports no game, so what its favours know of one is held against that game here."""

from itertools import combinations, product

from game.core.values.cards import DECK
from game.core.values.shown import POCKET
from game.games.baccarat import rules as baccarat
from game.games.blackjack import scoring as blackjack
from game.games.slots.machines import CLASSIC
from game.modes.challenge import sights
from game.modes.challenge.venues import ERNEST, SLOTS
from tests.challenge.runs import CATALOG


def test_a_fan_is_seen_just_where_the_reels_have_one():
    assert SLOTS.variant == CLASSIC.id
    for stops in product(*(range(len(strip)) for strip in CLASSIC.reels)):
        on_the_line = [strip[stop] for strip, stop in zip(CLASSIC.reels, stops, strict=True)]
        assert sights.stopped_on_a_fan({"stops": [stops]}) == ("fan" in on_the_line)


def test_ernests_eyebrow_names_the_half_of_his_wheel_that_the_ball_is_in():
    zero, *others = CATALOG.find(ERNEST.game).colours_clockwise
    for *first, last in (others[:5], [*others[5:], zero]):
        said = {sights.half_of_the_wheel({POCKET: [pocket]}) for pocket in (*first, last)}
        assert said == {f"Ernest's eyebrow says {', '.join(first)} or {last}."}


def test_the_marked_deck_counts_cards_as_blackjack_does():
    named = {21: "a blackjack", 20: "19 or 20", 19: "19 or 20", 11: "10 or 11", 10: "10 or 11"}
    for cards in combinations(DECK, 2):
        total, _ = blackjack.total_of(cards)
        assert sights.first_cards({"hand1": cards}) == f"You will be dealt {named.get(total, 'nothing special')}."


def test_the_glass_shoe_counts_cards_as_baccarat_does():
    named = ["5 or less"] * 6 + ["6 or 7"] * 2 + ["8 or 9"] * 2
    for cards in combinations(DECK, 2):
        assert sights.players_start({"player": cards}).endswith(f"make {named[baccarat.total_of(cards)]}.")
