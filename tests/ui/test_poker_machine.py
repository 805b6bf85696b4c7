"""Video Poker's cabinet, played through the window."""

from itertools import combinations

import pytest

from game.core.house.flow import Phase
from game.core.values.money import dollars
from game.games.video_poker.paytables import PAY_TABLES
from game.games.video_poker.ranking import cards_that_count
from game.games.video_poker.scene.hand import held_mark, wild_mark
from game.ui.engine.geometry import Box
from tests.support import rounds_of
from tools.driver import Driver, click_events
from tools.staging.casinos import FORTUNE, casino_with
from tools.staging.luck import stacked_deck

ROYAL_DRAW = "As Ks Qs Js 4s Ts 2d 3d 4d 5d"
SMALL, WIDE = (800, 600), (1280, 720)


def dealt(cards=ROYAL_DRAW, size=SMALL, table="1", **options):
    driver = Driver(size, game="video-poker", **{"speed": "instant", **options})
    with stacked_deck(cards):
        driver.press(table, "w")
    driver.wait(1.5)
    return driver


def written_in(driver, box):
    """From left to right, as last drawn."""
    inks = (ink for ink in driver.app.canvas.ink if box.contains(ink.box.centre))
    return [ink.text for ink in sorted(inks, key=lambda ink: ink.box.x)]


def meter(driver, name):
    return "".join(written_in(driver, getattr(driver.table.plan, name))[1:])


def pay_rows(driver):
    driver.draw()
    table = driver.table
    rows = range(len(PAY_TABLES[driver.scene.state.variant].rows))
    return [written_in(driver, table.glass.row(place, table.plan.glass)) for place in rows]


def colour_at(driver, surface, point):
    return surface.get_at([round(length * driver.app.canvas.scale) for length in point])


def listen(driver):
    sounds = []
    driver.app.audio.play = lambda name, *_: sounds.append(name)
    return sounds


def overlap(a, b):
    return min(a.right, b.right) > max(a.x, b.x) and min(a.bottom, b.bottom) > max(a.y, b.y)


@pytest.mark.parametrize(("variant", "table"), list(zip(PAY_TABLES, "12333", strict=True)))
def test_the_glass_prints_every_pay_for_every_number_of_coins(variant, table):
    driver = dealt(variant=variant, table=table)
    pays, coin = PAY_TABLES[variant], driver.scene.state.round.staked // 5
    royal = [pays.rows[0].name, *(dollars(coins * coin) for coins in (250, 500, 750, 1000, 4000))]
    others = [[row.name, *(dollars(row.pay * coin * n) for n in range(1, 6))] for row in pays.rows[1:]]
    assert pay_rows(driver) == [royal, *others]
    assert driver.shows(f"AT {dollars(coin)} A COIN")
    assert driver.shows(f"{pays.title} Returns {pays.best_return:.2%} with best play")


@pytest.mark.parametrize(
    ("cards", "lit"),
    [("Js Jd 4c 8h 9s", "Jacks or better"), ("3s 3d 3c 3h 9s", "Four 2s, 3s or 4s"), ("Ts Td 4c 8h 9s", None)],
)
def test_the_row_that_lights_is_the_one_that_is_paid(cards, lit):
    driver = dealt(f"{cards} 2c 5c 6c 7c Kc", WIDE, variant="bonus-8-5")
    driver.press(*"12345", "enter")
    rows, surface, table = pay_rows(driver), driver.draw(), driver.table
    margins = (table.glass.row(place, table.plan.hands).at(0.95, 0.5) for place in range(len(rows)))
    shining = [row for row, at in zip(rows, margins, strict=True) if colour_at(driver, surface, at).g > 180]
    paid = dollars(rounds_of(driver.casino)[-1].payout)
    assert [(row[0], row[-1]) for row in shining] == ([(lit, paid)] if lit else [])
    assert meter(driver, "paid") == paid


@pytest.mark.parametrize(
    ("cards", "wild", "counted"),
    [
        ("Js 4c Jd 8h 2s", False, "Js Jd"),
        ("Js 4c Jd 4h 9s", False, "Js 4c Jd 4h"),
        ("7s 7c 7d 7h 9s", False, "7s 7c 7d 7h"),
        ("7s 7c 7d 9h 9s", False, "7s 7c 7d 9h 9s"),
        ("As 2c 3d 4h 5s", False, "As 2c 3d 4h 5s"),
        ("2s 7c 7d Kh 9s", True, "2s 7c 7d"),
        ("2s 2c 2d Kh 4s", True, "2s 2c 2d Kh"),
        ("2s 2c 2d 2h As", True, "2s 2c 2d 2h"),
        ("2s 7c 7d 9h 9s", True, "2s 7c 7d 9h 9s"),
    ],
)
def test_the_cards_that_light_are_those_that_make_the_hand(cards, wild, counted):
    assert cards_that_count(cards.split(), wild) == set(counted.split())


def test_a_card_is_held_by_its_face_its_mark_its_button_its_key_or_a_row_of_advice():
    driver = dealt()
    sounds = listen(driver)
    driver.click("card-1", held_mark(driver.table.plan.cards[1]).centre, "hold-3")
    driver.press("5")
    assert (driver.table.held, driver.texts().count("HELD"), sounds.count("hold")) == ({0, 1, 2, 4}, 4, 4)
    driver.press("a")
    driver.click("advice-hold 1 2 3 4")
    assert driver.table.held == {0, 1, 2, 3}


@pytest.mark.parametrize("size", [SMALL, WIDE], ids=str)
def test_advice_lists_every_hold_and_the_glass_gives_the_chances_of_the_present_one(size):
    driver = dealt(size=size, table="2")
    driver.press(*"1234", "a")
    rows = {row[0]: (row[1], row[-1]) for row in pay_rows(driver)}
    assert (rows["Royal flush"], rows["Flush"]) == (("2.1%", "$40,000"), ("14.9%", "$300"))  # 1 and 7 cards in 47
    assert driver.shows("pays nothing: 51.1%")
    listed = []
    for _ in range(11):
        driver.draw()
        for row in (control.box for control in driver.scene.controls if control.group == "advice-rows"):
            _figure, *words = (ink.text for ink in driver.app.canvas.ink if row.contains(ink.box.centre))
            listed.append(" ".join(words).removeprefix("Hold "))
        driver.press("pagedown")
    assert (len(set(listed)), listed[0]) == (32, "A♠ K♠ Q♠ J♠")
    driver.press("enter")
    assert driver.shows("Royal flush pays $40,000. You win $39,950.")
    assert "ROYAL FLUSH" in driver.texts()


@pytest.mark.parametrize("size", [SMALL, (1024, 640), (1100, 700), WIDE], ids=str)
@pytest.mark.parametrize("holds", ["1234", "12345"], ids=["royal", "reviewed-flush"])
def test_the_coach_ernest_and_the_figure_cover_no_card_button_or_meter_nor_each_other(size, holds):
    driver = dealt(size=size, coach="review")
    driver.press("a")
    table, plan = driver.table, driver.table.plan
    kept_clear = [*plan.cards, *map(held_mark, plan.cards), plan.deck, plan.credit, plan.coins[-1]]
    assert not any(overlap(table.coach.covers, box) for box in (*kept_clear, plan.hands))
    driver.press(*holds, "enter")
    assert table.coach.showing == (holds == "12345")
    over = [Box.around(table.win_at, 260, 80), table.coach.covers, *[table.ernest.caption_box] * table.ernest.speaking]
    assert not any(overlap(a, b) for a, b in combinations(over, 2))
    assert not any(overlap(a, b) for a in over for b in kept_clear)


def test_only_wild_cards_are_marked_and_no_mark_covers_an_index():
    for variant, marks in (("deuces-wild", 2), ("jacks-9-6", 0)):
        driver = dealt("2s 2h Qs Js 4s Ts 2d 3d 4d 5d", variant=variant)
        assert driver.texts().count("WILD") == marks
    card = driver.table.plan.cards[0]
    indexes = [card.anchored(corner, card.w * 0.27, card.w * 0.5) for corner in ("top-left", "bottom-right")]
    assert not any(overlap(index, mark(card)) for index in indexes for mark in (held_mark, wild_mark))


def test_the_gold_button_is_the_one_that_enter_presses_and_says_so():
    def gold_and_enter(driver):
        surface, plan = driver.draw(), driver.table.plan
        boxes = {"deal": plan.deal, "draw": plan.draw, "advice": plan.advice, "hold-1": plan.holds[0]}
        colours = {name: colour_at(driver, surface, box.at(0.5, 0.08)) for name, box in boxes.items()}
        gold = [name for name, colour in colours.items() if colour.g > 180 and colour.r - colour.b > 70]
        return gold, [name for name, box in boxes.items() if "Enter" in written_in(driver, box)]

    driver = dealt()
    assert gold_and_enter(driver) == (["draw"], ["draw"])
    driver.press("tab")
    assert (gold_and_enter(driver), driver.shows("Enter hold it")) == (([], []), True)
    driver.click("draw")
    assert gold_and_enter(driver) == (["deal"], ["deal"])
    driver.wait(0.5)
    driver.press("enter")
    assert (driver.phase, driver.table.held) == (Phase.DECIDE, set())


def test_another_click_on_deal_or_draw_does_nothing():
    driver = dealt()
    plan = driver.table.plan
    driver.click(plan.deal.centre)
    assert driver.phase is Phase.DECIDE
    driver.click(plan.draw.centre, plan.draw.centre)
    assert (driver.phase, len(rounds_of(driver.casino))) == (Phase.RESULT, 1)


def test_a_button_goes_down_under_the_mouse_or_its_key_and_comes_up_again():
    def down():
        return [button.name for button in driver.table.buttons() if driver.table.deck.is_down(button)]

    driver = dealt(speed="normal")
    sounds = listen(driver)
    driver.send(click_events(driver.position("hold-2"))[:2])
    assert down() == ["hold-2"]
    driver.send(click_events((5, 300))[2:])
    driver.press("1", "enter")
    assert down() == ["hold-1", "draw"]
    driver.wait(1.2)
    assert (down(), [name for name in sounds if name != "hover"][:6]) == ([], ["hold", "button", *["blip"] * 4])


def test_the_credit_meter_counts_and_agrees_with_the_bar_on_every_frame():
    driver = dealt(table="3", casino=casino_with(FORTUNE), speed="normal")
    sounds, credits = listen(driver), []
    driver.press(*"1234", "enter")
    for _ in range(60):
        driver.app.frame(0.08)
        credits.append(meter(driver, "credit"))
        assert written_in(driver, driver.scene.balance_box)[-1] == credits[-1]
    assert (credits[0], credits[-1], meter(driver, "paid")) == ("$1,234,467.50", "$1,314,467.50", "$80,000")
    assert len(set(credits)) > 20
    assert sounds.count("tick") > 20


@pytest.mark.parametrize(("cards", "celebrated"), [("Js Jd 4c 8h 9s", False), ("Js Jd 4c 4h 9s", True)])
def test_a_pay_that_only_returns_the_stake_is_not_celebrated(cards, celebrated):
    driver = dealt(f"{cards} 2c 5c 6c 7c Kc", speed="normal")
    sounds = listen(driver)
    driver.press(*"12345", "enter")
    driver.wait(0.8)
    assert {"Js", "Jd"} <= driver.table.hand.paying
    signs = driver.table.going_off > 0, "win-1" in sounds, driver.shows("+$"), driver.shows("You win")
    assert signs == (celebrated,) * 4


def test_until_the_last_card_turns_a_royal_looks_like_a_miss_to_the_pixel():
    def frames(last):
        driver = dealt(f"As Ks Qs Js 4s {last} 2d 3d 4d 5d", speed="normal")
        driver.press(*"1234", "enter")
        while driver.phase is Phase.REVEAL:
            surface = driver.draw().copy()
            if driver.scene.state.reveal.progress(4) > 0.5:
                surface.fill(0, driver.app.canvas.pixels(driver.table.plan.cards[4].inset(-10)))
            yield hash(surface.get_buffer().raw)
            driver.wait(0.08)

    assert list(frames("Ts")) == list(frames("7d"))


def test_under_reduced_motion_the_machine_stands_still():
    driver = dealt(speed="normal", reduced_motion=True)
    driver.press(*"12345", "enter")
    before = driver.draw().get_buffer().raw
    driver.wait(0.7)
    assert (driver.phase, meter(driver, "credit")) == (Phase.RESULT, "$550")
    assert driver.draw().get_buffer().raw == before


def test_the_key_that_deals_draws_only_once_a_card_is_chosen():
    driver = Driver(game="video-poker", speed="instant")
    driver.press("1", "w", "w")
    assert driver.phase is Phase.DECIDE
    driver.press("2", "w")
    assert (driver.phase, driver.scene.state.round.held) == (Phase.RESULT, (1,))
