"""A run from its first offer to its story, on a save."""

from datetime import date

import pytest

from game.core.house.launch import Entry
from game.core.house.trophies import all_trophies
from game.core.values.chance import Chance
from game.core.values.errors import Refusal
from game.core.values.totals import Totals
from game.modes.challenge import LEVELS, Challenge, Fired, Run, Stage
from game.modes.challenge.bots import measuring
from game.modes.challenge.bots.players import Best, Careless
from game.modes.challenge.favours import FAVOURS
from game.modes.challenge.feats import feats_of
from game.modes.challenge.rooms import PURSE, ROOMS
from game.modes.challenge.run import Played, Toll
from game.modes.challenge.venues import ERNEST, VENUES
from tests.challenge.runs import CATALOG, holding, house, least_bet, play_round, seated
from tests.support import rounds_of


def at_the_last_toll(**fields):
    run = seated(ERNEST.game, purse=10**9, tolls=(Toll(100, 0, 0, 0),) * 5, **fields)
    return run._replace(moment=run.moment._replace(round=run.here.rounds + 1))


def play_whole(challenge, bot):
    while challenge.is_open:
        run = challenge.run
        if run.stage is Stage.OFFER:
            challenge.keep(bot.favour(run))
        elif run.stage is Stage.DOORS:
            challenge.enter(bot.door(run))
        elif run.room_is_over or (bet := bot.bet(run, challenge.whisper)) is None:
            challenge.pay_toll()
        else:
            if challenge.stakes:
                challenge.set_stake(sum(bet.values()))
            play_round(challenge, bet)


@pytest.mark.parametrize("seed", range(4))
def test_the_bots_play_the_same_run_as_a_player_and_the_wallet_is_untouched(seed):
    casino = house()
    balance, challenge = casino.balance, Challenge(casino)
    challenge.start(seed)
    play_whole(challenge, Careless(CATALOG, Chance("bot")))
    *_, (measured, _) = measuring.steps(CATALOG, Run.begin(seed), Careless(CATALOG, Chance("bot")))
    run, story = challenge.run, challenge.story()
    assert [each.purse for each in run.played] == [each.purse for each in measured.played]
    assert (run.score, run.kept) == (measured.score, measured.kept)
    assert (casino.balance, rounds_of(casino)) == (balance, [])
    assert set(casino.trophies.won()) <= {each.id for each in all_trophies() if "challenge." in "".join(each.events)}
    totals = story.totals
    assert totals.edge + totals.luck + totals.mistakes == totals.net == sum(each.net for each in run.played)
    assert story.at_real_tables < 0
    assert len(story.chart) == 1 + len(run.played) + len(run.tolls)
    assert f"seed {seed}" in story.share


@pytest.mark.parametrize("game", VENUES)
def test_every_step_is_saved_and_resumes_to_the_same_cards(game):
    casino, start = house(), seated(game, purse=10**6)
    steady = holding(house(), start)
    holding(casino, start)
    for _ in range(4):
        step = play_round(steady)
        fresh = Challenge(casino)
        fresh.open_house().deal(fresh.seat, step.bet)
        for move in step.moves:
            Challenge(casino).open_house().move(move)
        assert Challenge(casino).run == steady.run
    assert steady.run.purse == start.purse + sum(each.net for each in steady.run.played)


def test_no_sight_at_a_bent_table_wins_a_trophy():
    casino, sights = house(), [kind for each in all_trophies() for kind in each.events]
    assert holding(casino, seated("blackjack")).open_house().trophies.award(sights) == []
    assert not casino.trophies.won()


def test_the_toll_waits_for_the_first_rounds_and_pays_a_bonus_for_the_rest():
    challenge = holding(house(), seated("baccarat", "field-day"))
    for owed in range(ROOMS[0].least_rounds, 0, -1):
        with pytest.raises(Refusal, match=f"Play {owed} more round"):
            challenge.pay_toll()
        play_round(challenge)
    before = challenge.run
    challenge.pay_toll()
    assert before.early_bonus > 0
    assert challenge.run.purse == before.purse - ROOMS[0].toll + before.early_bonus
    assert (challenge.run.stage, challenge.run.room) == (Stage.OFFER, 1)


def test_who_cannot_pay_is_shown_out_and_may_play_no_more():
    challenge = holding(house(), seated("slots", purse=500))
    with pytest.raises(Refusal, match="No more rounds"):
        play_round(challenge)
    challenge.pay_toll()
    assert (challenge.is_open, challenge.scores(), challenge.open_levels) == (False, [], 1)
    assert "shown out of the Cloakroom" in challenge.story().headline


@pytest.mark.parametrize("game", ["craps", "baccarat", "american-roulette"])
@pytest.mark.parametrize(("each", "purse"), [(6000, PURSE), (200, PURSE), (3000, 5000)])
def test_a_bet_beyond_the_limits_or_the_purse_changes_nothing(game, each, purse):
    casino, run = house(), seated(game, purse=purse)
    challenge = holding(casino, run)
    with pytest.raises(Refusal, match=r"\$"):
        challenge.open_house().deal(challenge.seat, dict.fromkeys(VENUES[game].bets[:2], each))
    assert Challenge(casino).run == challenge.run == run


def test_there_are_three_hints_and_hearing_one_again_is_free():
    challenge = holding(house(), seated("baccarat", "bankers-bonus"))
    for left in (2, 1, 0):
        assert challenge.hint() == challenge.hint()
        assert challenge.run.hints_left == left
        play_round(challenge)
    with pytest.raises(Refusal, match="had your 3 hints"):
        challenge.hint()


def test_the_daily_run_is_the_same_for_everyone():
    first, second = Challenge(house()), Challenge(house())
    first.start(daily=True)
    second.start(daily=True)
    assert first.run == second.run
    assert first.run.daily == date.today().isoformat()


def test_each_level_opens_the_next_and_a_score_is_signed():
    casino = house()
    for level in range(1, len(LEVELS) + 1):
        with pytest.raises(Refusal):
            Challenge(casino).check_entry(Entry(level=level + 1))
        challenge = holding(casino, at_the_last_toll(level=level, seed=level))
        challenge.pay_toll()
    assert challenge.open_levels == len(LEVELS) == 5
    with pytest.raises(Refusal, match="one to three"):
        challenge.sign("ernest")
    challenge.sign(" j.r. ")
    assert [score.initials for score in Challenge(casino).scores()] == ["YOU"] * 4 + ["JR"]


def test_the_six_trophies_can_be_won():
    casino = house()
    fired = tuple(Fired(name, 1) for name in ("snowball", "comeback", "hot-streak", "silver-tongue"))
    played = Played(0, "slots", {"bet": 1000}, 1000, 2000, "", fired=fired)
    holding(casino, at_the_last_toll(level=5, daily="2026-01-01", played=(played,))).pay_toll()
    assert len(casino.trophies.won()) == 6
    assert list(feats_of(at_the_last_toll(hinted=("once",)).pay_toll())) == ["challenge.cleared"]
    assert list(feats_of(at_the_last_toll().give_up())) == []


def test_a_run_with_a_favour_that_is_gone_is_set_aside():
    challenge = holding(house(), seated("slots")._replace(kept=("no-such-favour",)))
    assert (challenge.run, len(challenge.notices)) == (None, 1)


def test_the_best_bot_backs_the_bent_spot_and_never_looks_at_the_seed():
    run = seated("craps", "hot-shooter")._replace(stage=Stage.DOORS)
    run = run._replace(route=(*run.route[:5], (ERNEST.game,)))
    bets = []
    for seed in range(5):
        bot, other = Best(CATALOG, Chance("bot")), run._replace(seed=seed)
        bets.append(bot.bet(other.enter(bot.door(other)), ""))
    assert bets == [bets[0]] * 5
    assert list(bets[0]) == ["pass"]


def test_a_seed_is_ranked_only_the_first_time():
    challenge = Challenge(house())
    for replay in (False, True):
        challenge.start(0)
        play_whole(challenge, Careless(CATALOG, Chance("bot")))
        assert challenge.run.rooms_cleared
        assert (challenge.may_sign, "replayed" in challenge.story().share) == (not replay, replay)
    assert len(challenge.scores()) == 1


def test_a_table_that_the_purse_cannot_play_is_shut_while_the_other_can_be():
    run = Run.begin(1)._replace(route=(("video-poker", "slots"),) * 6, purse=0).holding("any-pair")
    with pytest.raises(Refusal, match=r"least stake is \$10, and you have \$0"):
        run.enter("video-poker")
    assert not run.enter("slots").room_is_over
    assert run._replace(kept=("overtime",)).enter("video-poker").room_is_over


def test_the_story_rates_a_bet_with_a_tiny_share_on_one_spot():
    bet = {"pass": 1_200_000, "twelve": 10_000}
    run = seated("craps")._replace(played=(Played(0, "craps", bet, 1_210_000, 0, "Rolled 2"),))
    story = holding(house(), run.give_up()).story()
    assert story.totals.edge == story.at_real_tables == round(-1_200_000 * 7 / 495 - 10_000 * 5 / 36)


def test_a_round_that_cannot_go_on_is_refunded_and_counts_as_played(monkeypatch):
    casino, start = house(), seated("video-poker")
    challenge = holding(casino, start)
    challenge.open_house().deal(challenge.seat, least_bet(start))
    monkeypatch.setattr(challenge.seat.game, "version", 99)
    resumed = Challenge(casino)
    assert (resumed.seat, resumed.whisper, resumed.run) == (challenge.seat, "", challenge.run), "reading voids nothing"
    assert "is refunded" in resumed.open_house().notices[0]
    run = Challenge(casino).run
    assert (run.purse, [each.net for each in run.played]) == (start.purse, [0])
    assert run.rounds_left == start.here.rounds - 1
    resumed.give_up()
    assert resumed.story().totals == Totals(rounds=1)


def test_a_rooms_limits_are_part_of_its_seat():
    low, high = (holding(house(), seated("video-poker", stake=stake)).seat for stake in (1000, 2000))
    assert low != high and high._replace(table=2).limits.minimum == 2000


def test_a_favour_that_lowers_the_toll_is_credited_with_what_it_saved():
    run = seated("blackjack", "friend-at-the-door", purse=10**5)
    paid = run._replace(moment=run.moment._replace(round=run.here.rounds + 1)).pay_toll()
    assert paid.fired == (Fired("friend-at-the-door", ROOMS[0].toll - paid.tolls[0].paid),)
    assert paid.tolls[0].paid == ROOMS[0].toll * 6 // 10


def test_a_favour_that_multiplies_or_refunds_is_a_boost():
    kinds = {favour.kind for favour in FAVOURS.values() if bool(favour.times) != bool(favour.refund)}
    assert kinds == {"boost"}
