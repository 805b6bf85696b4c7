"""The grammar of stakes: at the French table, and at games that do no more than list their spots."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.api import Game, Limits, Refusal, Result
from game.core.contract.bets import bet_text, names_a_spot, read_bet
from game.core.contract.roulette.full_wheel import felt_name
from game.core.values.stakes import stakes_in
from game.games.blackjack import GAME as BLACKJACK
from game.games.french_roulette import GAME as FRENCH
from game.games.french_roulette import WHEEL
from game.games.simplified_roulette import GAME as SIMPLIFIED
from game.games.video_poker import GAME as POKER
from game.installed import installed_catalog

CALLS, SPOTS, chips_of, title_of = WHEEL.call_bets, WHEEL.spots, WHEEL.chips_of, WHEEL.title_of
FUNDS = 49_750


def game_with(*spots, **members):
    deal = lambda self, variant, bet, chance, carry: Result(sum(bet.values()), 0, "lost")  # noqa: E731
    return type("Toy", (Game,), {"id": "toy", "title": "Toy", "spots": spots, "deal": deal, **members})()


CRAPS = game_with("pass", "dont-pass", "pass-odds", "come", "come-odds:6", "place:6", "place:8", "hard:6", "two")
BACCARAT = game_with("player", "banker", "tie", "player-pair")
AMERICAN = game_with("0", "00", *map(str, range(1, 37)), "0/00", "red")
COIN = game_with("heads", "tails", limits=lambda self, amount: Limits(amount, amount))


def read(game, text):
    """In dollars."""
    return {spot: cents / 100 for spot, cents in read_bet(game, game.limits(1000), text, FUNDS).items()}


def table_of(game, cases):
    return [pytest.param(game, text, want, id=f"{text[:30]}") for texts, want in cases for text in texts.split("|")]


TAKEN = [
    *table_of(
        FRENCH,
        [
            ("red 10|$10 red|10 red|10 on red|bet 10 on the red|red for $10|red: 10|red=10|red$10", {"red": 10}),
            ("I'll put 10 dollars on red, please|place 10 on red|red min|10 bucks on rouge!", {"red": 10}),
            ("17 10|17 $10|$10 17|10 on 17|10 on number 17|straight 17 10|straight up 17 $10", {"17": 10}),
            ("split 17/20 5|17-20 5|20 - 17 5|5 17/20|split 17 20 5|17/20 split 5", {"17/20": 5}),
            ("first dozen 10|1st 12 10|10 1st 12|1-12 10|1 to 12 10|dozen 1 10|10 dozen 1", {"dozen1": 10}),
            ("1 to 18 10|10 1 to 18|1-18 10", {"low": 10}),
            ("16-18 5|street 16 17 18 5|16 to 18 5", {"16/17/18": 5}),
            ("split 0-3 5", {"0/3": 5}),
            ("17 and neighbours 2|2 on 17 and the neighbors", dict.fromkeys(("2", "25", "17", "34", "6"), 2)),
            ("red 10 and black 5|red 10 black 5|10 red 5 black|10 on red + 5 on black", {"red": 10, "black": 5}),
            ("red 10, and black 5|red 10,black 5", {"red": 10, "black": 5}),
            ("17 10 and 20 5|17 10,20 5", {"17": 10, "20": 5}),
            ("10 on red, 5 17", {"red": 10, "5": 17}),
            ("red 10,100 on 17", {"red": 10, "17": 100}),
            ("07 $ 10|7 10 $|7 10dollars|７ １０", {"7": 10}),
            ("red 1,000|red 01,000", {"red": 1000}),
            ("red max|all on red", {"red": 497}),
            ("jeu zero min", dict.fromkeys(CALLS["jeu-zero"], 3)),
            ("jeu zero max", dict.fromkeys(CALLS["jeu-zero"], 124)),
        ],
    ),
    *table_of(BLACKJACK, [("25|bet 25|bet25|$25 on bet|put 25|25 please|deal 25", {"bet": 25})]),
    *table_of(BLACKJACK, [("|deal|min|bet min", {"bet": 10}), ("max|bet max", {"bet": 200}), ("all in", {"bet": 495})]),
    *table_of(POKER, [("|deal|10|max|bet max", {"bet": 10})]),
    *table_of(COIN, [("heads|heads 10|$10 on heads", {"heads": 10})]),
    *table_of(
        CRAPS,
        [
            ("pass 10, place:6 12|pass 10 place 6 12|10 on the pass and 12 on place 6", {"pass": 10, "place:6": 12}),
            ("don't pass 10|10 dont pass", {"dont-pass": 10}),
            ("come odds 6 30", {"come-odds:6": 30}),
            ("two 5|5 two", {"two": 5}),
        ],
    ),
    *table_of(BACCARAT, [("banker 25, tie 5|25 banker 5 tie", {"banker": 25, "tie": 5})]),
    *table_of(BACCARAT, [("player pair 5", {"player-pair": 5})]),
    *table_of(AMERICAN, [("00 10|$10 00|10 on 00", {"00": 10}), ("0 10", {"0": 10}), ("0/00 5", {"0/00": 5})]),
]
REFUSED = [
    *table_of(
        FRENCH,
        [
            ("00 10|10 on 00|0/00 5|n00 1|double zero 5", "This wheel has no double zero"),
            ("red 0,100", '"0,100" is unclear as an amount'),
            ("red 10,50|10,50 on red|17 10,50|odd 5, red 10,50, even 5", '"10,50" is unclear as an amount'),
            ("red 1 000|1 000 on red|17 1 000", '"1 000" has a space in it'),
            ("1st 12", '"1st 12" needs both a spot and an amount, as in "1st 12 10"'),
            ("1 to 18|dozen 1|neighbours 17|split 17 20|street 1 2 3|17|max", "needs both a spot and an amount"),
            ("red 10 and black|10 on red and black", '"black" needs both'),
            ("red and black 10", '"red" needs both'),
            ("red 10 blak 10|blak 10 and red 10|10 blak", '"blak" is not a spot'),
            ("red 10 20", '"20" is left over'),
            ("red 10 17 5|17 20 5", "comma between bets"),
            ("50 17", "unless you type it as $50 on 17"),
            ("corner 17/20 5", "those numbers make split 17/20"),
            ("5 neighbours 2", "could mean $2 on 5 neighbours or $5 on neighbours 2"),
            ("10 red, 5 17|bet 5 17", "could mean $17 on 5 or $5 on 17"),
            ("0-3 5", "could be split 0/3 or first four 0/1/2/3"),
            ("2:1 10|2 to 1", "all three columns"),
            ("10 for 17", "is not a spot"),
            ("red max, odd 5", "one bet alone"),
            ("red 1 " * 500, "comma between bets"),
        ],
    ),
    *table_of(SIMPLIFIED, [("7 10|10 on 7|max|7 and 8|1 0", "one whole number from 0 to 10")]),
    *table_of(CRAPS, [("place 6|hard 6", "needs both"), ("place 7 12", '"place 7" is not a spot')]),
    *table_of(AMERICAN, [("0 0 10|1 7 10|1-7 10|000 10", "is not a spot")]),
]


@pytest.mark.parametrize(("game", "text", "bet"), TAKEN)
def test_an_ordinary_bet_is_taken(game, text, bet):
    assert read(game, text) == bet


@pytest.mark.parametrize(("game", "text", "cause"), REFUSED)
def test_an_unclear_bet_is_refused_with_its_cause(game, text, cause):
    with pytest.raises(Refusal) as refusal:
        read(game, text)
    assert cause in str(refusal.value)


def test_every_name_printed_for_a_spot_reads_back_in_every_form():
    for name in (*SPOTS, *CALLS):
        want = {spot: 50 * chips for spot, chips in chips_of(name).items()}
        printed = {name, title_of(name), felt_name(name)} - {"2:1"}  # which is on three spots, and refused above
        for spot in printed:
            for form in ("{} 50", "{} $50", "$50 {}", "50 on {}"):
                assert read(FRENCH, form.format(spot)) == want, form.format(spot)


@pytest.mark.parametrize("game", [FRENCH, BLACKJACK, CRAPS, AMERICAN], ids=["french", "blackjack", "craps", "american"])
def test_a_bet_reads_back_as_the_history_writes_it(game):
    for place, spot in enumerate(game.spots):
        bet = {spot: 100_000, game.spots[place - 1]: 1500}
        assert read_bet(game, game.limits(1000), bet_text(bet)) == bet


def test_the_same_grammar_reads_a_move_with_an_amount():
    moves = game_with("bet", "raise")
    stakes = stakes_in("raise 18; Bet $6.50", moves.read_spot, moves.spots)
    assert stakes == [({"raise": 1}, 1800), ({"bet": 1}, 650)]


def test_a_spot_spelled_as_the_game_spells_it_keeps_the_meaning_that_scripts_rely_on():
    game = game_with("2 red", "red 3", "horse", "horse 1", "the field", "field", "bet big", "big", "max")
    assert read(game, "2 red 3, horse 1, the field 4, bet big 5, max 6") == {
        "2 red": 3, "horse": 1, "the field": 4, "bet big": 5, "max": 6,
    }  # fmt: skip


def test_the_forms_of_the_first_release_show_a_game_nothing_but_the_spot():
    """A plugin that does `int(text)` would be set aside by anything else."""
    game = game_with("1", "2", read_spot=lambda self, text: {str(int(text)): 1})
    assert read(game, "1 10, 5 on 2, 2 $5") == {"1": 10, "2": 10}


FORMS = ("{spot} {amount}", "{spot} ${amount}", "{amount} on {spot}", "${amount} {spot}", "{amount} {spot}")


@settings(max_examples=400)
@given(
    st.lists(st.tuples(st.sampled_from([*SPOTS, *CALLS]), st.booleans(), st.integers(1, 40)), min_size=1, max_size=3),
    st.sampled_from(FORMS),
    st.sampled_from([", ", "; ", " and ", " "]),
)
def test_a_line_is_read_as_it_was_meant_or_not_at_all(stakes, form, joint):
    meant = Counter()
    phrases = []
    for name, titled, amount in stakes:
        spot = title_of(name) if titled or name.isdecimal() else name  # two bare numbers have only one order
        phrases.append(form.format(spot=spot, amount=amount))
        meant.update({spot: amount * chips for spot, chips in chips_of(name).items()})
    try:
        assert read(FRENCH, joint.join(phrases)) == meant
    except Refusal:
        assert joint == " " or form == FORMS[-1]


@pytest.mark.parametrize(("answer", "is_a_bet"), [("bet 25", True), ("bet", False), ("table 2", False), ("25", False)])
def test_at_a_table_of_one_spot_an_unasked_bet_needs_both_its_name_and_an_amount(answer, is_a_bet):
    game = installed_catalog().find("blackjack")
    assert names_a_spot(game, game.limits(1000), answer) == is_a_bet
