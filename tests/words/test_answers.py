"""Menus, moves and hands as people type them, through the terminal and the command line."""

from dataclasses import dataclass

import pytest

from game.api import Game, Refusal, Result, card_name
from game.cli.main import main
from game.core.house import doors, sentences
from game.core.values.cards import DECK, SUIT_SIGNS, in_words, read_cards
from game.games.blackjack.chart import COLUMNS, present_cell
from game.games.blackjack.hands import read_hand
from game.games.blackjack.scoring import total_of
from game.games.video_poker.holds import read_hold
from game.installed import installed_catalog
from tests.support import catalog_with, command, in_terminal, rounds_of, seat_at
from tools.staging.casinos import casino_with
from tools.staging.luck import stacked_deck, stacked_shoe

GAMES = installed_catalog().games


@pytest.mark.parametrize(
    ("answers", "reply"),
    [
        (["1", "blackjack", "Magnificent Blackjack", "door 1", "1."], doors.DOORS[1].notice),
        (["poker", "fantastic poker", "door two"], doors.DOORS[2].notice),
        (["roulette", "Simplified Roulette", "simplified-roulette", "#3"], "Simplified Roulette, table select"),
        (["The Grand Salon", "upstairs"], "The Grand Salon:"),
        (["door 5", "table 1", "black", "b", "h"], sentences.LOBBY_CHOICES),
    ],
)
def test_the_lobby(casino, answers, reply):
    for answer in answers:
        assert reply in in_terminal(casino, [answer])[-1], answer


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_game_variant_and_table_answers_to_its_printed_names(casino, game):
    way = [] if game.id in doors.GROUND_FLOOR_GAMES else ["g"]
    for name in (game.id, game.title):
        assert f"{game.title}, table select" in in_terminal(casino, [*way, name])[-1]
    for variant, title in game.variants.items():
        for name in (variant, title):
            if len(game.variants) > 1:
                assert f"The variant is {title}" in in_terminal(casino, [name], game.id)[-1]
            assert command("--text", "--seed", 1, "--variant", name, "--game", game.title).status == 0
    for table in (1, 2, 3):
        assert f"{game.title}, table {table}:" in in_terminal(casino, [f"Table {table}"], game.id)[-1]


def test_part_of_a_name_will_do_unless_two_share_it(casino):
    _, deuces, jacks, table = in_terminal(casino, ["deuces", "Jacks", "table 4"], "video-poker")
    assert "The variant is Deuces Wild" in deuces
    assert '"Jacks" could be Jacks or Better 9/6 or Jacks or Better 8/5.' in jacks
    assert sentences.TABLE_CHOICES in table


@pytest.mark.parametrize("way", ["", "g\n", "3\n", "3\n1\n", "3\n1\n7\n", "g\n2\n1\n\n"])
def test_q_leaves_from_any_question(way):
    assert command("--text", "--seed", 1, typed=f"{way}q\nhelp\n") == command("--text", "--seed", 1, typed=way)


@pytest.mark.parametrize(
    ("cards", "answers", "move"),
    [
        ("T 7 6 K 9", ["hit me", "Hit me, please!", "another card"], "hit"),
        ("T 7 6 K 9", ["dd", "double down", "I'll double"], "double"),
        ("T 7 6 K 9", ["stand.", "stay", "i stand"], "stand"),
        ("T A 6 K", ["take insurance", "yes please", "i"], "insure"),
        ("T A 6 K", ["decline insurance", "no thanks", "No, thank you", "no insurance"], "decline"),
    ],
)
def test_blackjack_moves(casino, cards, answers, move):
    with stacked_shoe(cards):
        casino.deal(seat_at(casino, "blackjack"), {"bet": 1000})
    assert {casino.read_move(answer) for answer in answers} == {move}


@pytest.mark.parametrize(
    ("game_id", "variant", "rounds"),
    [
        ("blackjack", None, 40),
        ("video-poker", None, 3),
        ("craps", None, 9),
        ("holdem", None, 3),
        ("slots", "express", 150),
    ],
)
def test_every_move_reads_back_as_the_coach_says_it(game_id, variant, rounds):
    casino, checked = casino_with(10**7), 0
    seat = seat_at(casino, game_id, variant=variant)
    game = seat.game
    for _ in range(rounds):
        step = casino.deal(seat, casino.stack_at(seat).usual if game.buys_in else {game.spots[0]: 1000})
        while not step.finished:
            for move in step.view.prices:
                name = game.move_name(step.round, move)
                assert {casino.read_move(text) for text in (move, name, in_words(name))} == {move}
                checked += 1
            step = casino.move(step.affordable[0])
    assert checked


DEALT = ("As", "Kd", "7c", "7h", "Qs")


@pytest.mark.parametrize(
    ("answers", "held"),
    [
        ("AK|a k|ace king|keep the ace and the king|♠A ♦K|discard 3 4 5|drop 7c 7h Q|cards 1 and 2", "1 2"),
        ("sevens|the pair of sevens|both sevens|seven seven|7♣ 7♥|seven of clubs, 7 hearts", "3 4"),
        ("7 7|pair of 7s|both 7s|7's", "3 4"),
        ("discard all|hold nothing|draw five|throw everything", "none"),
        ("discard none|keep all|stand pat", "1 2 3 4 5"),
        ("hold q|queen|card 5", "5"),
        ("all but 1", "2 3 4 5"),
    ],
)
def test_holds(answers, held):
    for answer in answers.split("|"):
        assert read_hold(answer, DEALT) == f"hold {held}", answer


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("A7", "could be the 7 of clubs or 7 of hearts"),
        ("KK", "no other king"),
        ("jacks", "no jack"),
        ("discard", "names no cards"),
        ("discard two", "positions"),
        ("draw 2", "positions"),
        ("7", "add its suit"),
        ("keep the 3", "a card or a position"),
        ("the 2, the 4", "a card or a position"),
        ("discard 2 cards", "positions"),
        ("2 kings", "positions"),
        ("hold a king", "one card, or an ace and another"),
    ],
)
def test_a_hold_that_leaves_a_choice_is_refused(answer, cause):
    with pytest.raises(Refusal, match=cause):
        read_hold(answer, DEALT)


def test_kings_are_all_the_kings_and_not_the_king_of_spades():
    dealt = ("Ks", "2d", "Kh", "7h", "9s")
    assert {read_hold(answer, dealt) for answer in ("kings", "pair of Ks", "both the Ks")} == {"hold 1 3"}
    assert read_hold("Ks", dealt) == "hold 1"
    assert read_hold("keep the 7 and the 9s", dealt) == "hold 4 5"
    with pytest.raises(Refusal, match="king of spades, or all of that rank"):
        read_hold("the Ks", dealt)


def test_q_beside_a_queen_neither_holds_nor_leaves(casino):
    with stacked_deck("As Ks Qs Js 4s Ts 2d 3d 4d 5d"):
        replies = in_terminal(casino, ["1", "", "Q", "balance"], "video-poker")
    assert '"Q" could be the queen, or quit.' in replies[3]
    assert (len(replies), casino.open_step.moves) == (5, ())


def test_every_card_reads_in_words_and_with_its_suit_first():
    words = dict(zip("23456789", ("two", "three", "four", "five", "six", "seven", "eight", "nine"), strict=True))
    for card in DECK:
        rank, suit = card
        name = card_name(card)
        for typed in (SUIT_SIGNS[suit] + rank, f"{rank} {SUIT_SIGNS[suit]}", name.replace(" of", "")):
            assert read_cards(typed, need_suits=True) == [card], typed
        assert read_cards(name.replace(rank, words.get(rank, rank)), need_suits=True) == [card]


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("88", "8 8"),
        ("10-6", "T 6"),
        ("106", "T 6"),
        ("ace six", "A 6"),
        ("3 of clubs8", "3c 8"),
        ("♥5 four of hearts", "5h 4h"),
        ("AsKs", "As Ks"),
    ],
)
def test_advise_reads_a_hand(typed, cards):
    asked = [command("advise", "blackjack", "--hand", hand, "--dealer", "six") for hand in (typed, cards)]
    assert (asked[0], asked[0].status) == (asked[1], 0)


def test_every_total_and_pair_of_the_chart_is_a_hand():
    for soft, totals in ((False, range(4, 22)), (True, range(12, 22))):
        for total in totals:
            hand = read_hand(f"{'Soft' if soft else 'Hard'} {total}")
            assert (total_of([rank + "s" for rank in hand.cards]), hand.assumed) == ((total, soft), True)
    for row in (f"{card},{card}" for card in COLUMNS):
        assert read_hand(f"Pair {row}").cards == read_cards(row, need_suits=False)


def test_advise_names_a_pair_as_the_chart_does():
    assert command("advise", "blackjack", "--hand", "88", "--dealer", "6").out.startswith("A pair of 8s against")


def test_advise_says_which_cards_it_assumed_and_quotes_what_it_cannot_read():
    def advise(hand):
        return command("advise", "blackjack", "--hand", hand, "--dealer", "T")

    assert "assumed to be 10 and 6" in advise("16").out
    assert "assumed to be ace and 6" in advise("soft 17").out
    assert "assumed" not in advise("T 6").out
    assert "could be a total, which is bust, or two cards" in advise("22").err
    assert '"♥X" is not a card' in advise("T ♥X").err


def test_after_a_round_rebet_or_a_named_bet_starts_over_and_a_bare_number_does_not(casino, wheel):
    answers = ["1", "red 10", "rebet", "17", "10", "Rèd 10,50", "Bläk 10", "banana", "17 10"]
    replies = in_terminal(casino, answers, "french-roulette")
    assert [record.bet for record in rounds_of(casino)] == [{"red": 1000}, {"red": 1000}, {"17": 1000}]
    assert all(sentences.NEXT_CHOICES in replies[place] for place in (4, 5, 8))
    assert '"10,50" is unclear' in replies[6]
    assert '"Bläk" is not a spot' in replies[7]


def test_after_a_round_the_little_wheel_takes_no_pick(casino, wheel):
    in_terminal(casino, ["3", "1", "7", "7", "07", "7 10", "rebet"])
    assert wheel.draws == 2


def test_after_a_hand_an_amount_needs_the_word_bet(casino):
    with stacked_shoe("A 7 K K A 7 K K"):
        in_terminal(casino, ["1", "10", "25", "$25", "max", "bet 25"], "blackjack")
    assert [record.bet for record in rounds_of(casino)] == [{"bet": 1000}, {"bet": 2500}]


def test_a_bet_without_a_figure_is_read_out(casino):
    with stacked_shoe("A 7 K K A 7 K K A 7 K K"):
        _, _, most, again, figure = in_terminal(casino, ["1", "max", "same again", "bet 25"], "blackjack")
    assert most.startswith("You bet $200.") and again.startswith("You bet $200.")
    assert "You bet" not in figure


def test_t_transfers_in_place_of_a_bet_but_is_no_pick(casino):
    assert "table select" in in_terminal(casino, ["1", "t"], "blackjack")[-1]
    assert "Pick one whole number" in in_terminal(casino, ["3", "1", "t"])[-1]


def test_deal_after_a_hand_deals_only_where_there_is_no_choice_of_stake(casino):
    with stacked_shoe("A 7 K K"):
        assert sentences.NEXT_CHOICES in in_terminal(casino, ["1", "25", "deal"], "blackjack")[-1]
    assert "You were dealt" in in_terminal(casino, ["1", "", "none", "deal"], "video-poker")[-1]


@pytest.mark.parametrize("words", ["the ", "bet i ", " me.", "on ", "1 ", "red 1 and ", "1,", "red 1,1", "kings "])
def test_a_line_of_one_thing_over_and_over_never_gets_a_game_set_aside(casino, words):
    line = "x" + words * (3990 // len(words))
    for game, way in (("french-roulette", ["1"]), ("video-poker", ["1", ""])):
        in_terminal(casino, [*way, line, line[1:] + "x 10"], game)
    assert casino.catalog.complaints == []


def test_a_rebet_that_the_table_denies_goes_back_to_table_select(wheel):
    reply = in_terminal(casino_with(15_000), ["3", "3", "5", "rebet"])[-1]
    assert "Denied: table 3 needs $100, and you have $50.\nSimplified Roulette, table select" in reply


def test_the_question_and_the_chart_offer_only_what_can_be_paid_for(casino):
    with stacked_shoe("A 6 A K"):
        _, _, dealt, chart, refused = in_terminal(casino, ["2", "300", "chart", "fold"], "blackjack")
    assert dealt.endswith("Your move: hit, stand or surrender?\n")
    assert chart.startswith("You are at soft 12 against 6: hit.")
    assert "Soft 12: always hit." in chart
    assert refused == '"fold" is not a move here.\nYour move: hit, stand or surrender?\n'
    assert present_cell(casino.open_step.round, casino.open_step.affordable) == (("soft", 12), 4)


def test_insurance_that_cannot_be_paid_for_is_not_offered(casino):
    with stacked_shoe("T A 6 7"):
        _, _, dealt, declined = in_terminal(casino, ["2", "500", "no"], "blackjack")
    assert "insure" not in dealt.splitlines()[-1]
    assert "Your move: hit" in declined


def test_a_refusal_is_followed_by_the_question_once(casino):
    assert in_terminal(casino, ["1", "x"], "video-poker")[-1].count("Press Enter") == 1


def test_the_hand_can_be_read_again_and_advice_and_mistakes_asked_for(casino):
    answers = ["1", "", "repeat", "hand", "hint", "advice", "mistakes", "hit", "mistakes", "stand", "mistakes"]
    with stacked_shoe("T 6 6 K 2 9"):
        _, _, dealt, repeat, hand, hint, advice, none, _, mid_hand, _, after = in_terminal(casino, answers, "blackjack")
    assert repeat == hand
    assert "hard 16" in hand and hand.splitlines()[0] in dealt
    assert advice == hint
    assert "no mistakes" in none
    assert all("Choosing to hit cost you" in reply for reply in (mid_hand, after))


def test_leaving_mid_hand_says_that_the_hand_is_kept_unless_nothing_is_saved(tmp_path):
    play = ["--text", "--game", "blackjack", "--seed", 5720]
    kept, practice = (command(*play, *save, typed="1\n30\nleave\n").out for save in (["--save", tmp_path / "a.db"], []))
    assert kept.splitlines()[-2:] == [sentences.kept_line(3000, "Blackjack"), "Your balance is $470"]
    assert "is kept" not in practice


def test_closing_the_window_mid_hand_says_so_too(tmp_path, capsys, monkeypatch):
    def deal_and_close(launch):
        launch.casino.deal(seat_at(launch.casino, "blackjack"), {"bet": 3000})

    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert main(["--seed", "5720", "--save", str(tmp_path / "a.db")], deal_and_close) == 0
    assert capsys.readouterr().out.splitlines() == [sentences.kept_line(3000, "Blackjack"), "Your balance is $470"]


@dataclass(frozen=True)
class Bid:
    staked: int
    moves: tuple = ("quit early", "handshake", "buy")
    payout: int = 0
    outcome: str = "open"

    def after(self, move):
        if move not in self.moves:
            raise Refusal("No.")
        return Result(self.staked + (10_000 if move == "buy" else 0), 0, move)


class Auction(Game):
    id, title = "auction", "Auction"

    def deal(self, variant, bet, chance, carry):
        return Bid(sum(bet.values()))


class WordyAuction(Auction):
    """It has all the wording hooks of the first release."""

    def read_move(self, round, text):
        return {"b": "buy"}.get(text, text)

    def move_question(self, round):
        return "Well?"

    def why_not(self, round, move):
        return "Not that."

    def move_name(self, round, move):
        return {"handshake": "shake on it"}.get(move, move)


@pytest.mark.parametrize(
    ("game", "answer", "move"),
    [
        (Auction, "q", "quit early"),
        (Auction, "hand", "handshake"),
        (Auction, "buy for $100", "buy"),
        (WordyAuction, "b please", "buy"),
        (WordyAuction, "Shake on it", "handshake"),
    ],
)
def test_a_plugin_keeps_its_own_words_and_gets_the_rest_free(game, answer, move):
    casino = casino_with(50_000, catalog_with(game()))
    in_terminal(casino, ["1", "", answer], "auction")
    assert rounds_of(casino)[-1].moves == (move,)


@pytest.mark.parametrize(
    ("game", "reply"),
    [(Auction, '"x" is not a move here.\nYour move: quit early or handshake?\n'), (WordyAuction, "Not that.\nWell?\n")],
)
def test_a_plugin_is_asked_about_in_its_own_words_or_without_what_cannot_be_paid(game, reply):
    assert in_terminal(casino_with(5000, catalog_with(game())), ["1", "", "x"], "auction")[-1] == reply
