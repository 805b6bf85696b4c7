"""What the school lays over a drill's table: the score, the combo, the slate, the reason for a slip and the result."""

import math
from collections.abc import Sequence

from game.core.values.totals import counted
from game.modes.school import rush
from game.modes.school.memory import Level
from game.modes.school.practice import COUNTERS_DECK, Outcome, Practice
from game.ui.engine.easing import ease_out, span
from game.ui.engine.geometry import Box, Fixed, Point
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.lettering import with_minus
from game.ui.rooms.school import chalk
from game.ui.rooms.school.heat_map import draw_thumbnail
from game.ui.rooms.showroom import signs

HURRY = 10
"""Seconds left."""
MARKS = 20
_TALL = 150
_LEDGE = plates.Finish(theme.WALNUT, theme.darker(theme.WALNUT, 0.55), theme.BRASS)
_EMPTY_MARK = '<circle cx="8" cy="8" r="7" fill="none" stroke="#bcccc2" stroke-opacity=".3" stroke-width="1.2"/>'
_CAPTION, _FIGURE = theme.Style("bold", 13), theme.Style("serif", 24)
_COMBO_COLOURS = (theme.SLATE, theme.EMERALD, theme.SAPPHIRE, (112, 44, 132), theme.OXBLOOD)


def _draw_figure(canvas: Canvas, box: Box, caption: str, figure: str, colour: theme.Colour = theme.GOLD) -> None:
    upper, lower = box.anchored("centre", h=40).rows(1, 1.9, gap=0)
    canvas.label(caption, upper, _CAPTION, theme.MIST)
    canvas.label(figure, lower, _FIGURE, colour)


def draw_score(canvas: Canvas, box: Box, practice: Practice, pop: float) -> None:
    """`pop` runs from 0 to 1 after a right answer."""
    canvas.plate(box, _LEDGE)
    left, combo, right = box.inset(theme.MARGIN, 0).columns(1, Fixed(248), 1.25 if practice.rush else 1)
    if contest := practice.rush:
        hurried = contest.left <= HURRY
        figure, meter = left.columns(Fixed(50), 1)
        _draw_figure(canvas, figure, "TIME", str(math.ceil(contest.left)), theme.ROSE if hurried else theme.GOLD)
        colour = chalk.HEAT[Level.MISSED if hurried else Level.LEARNING]
        chalk.draw_meter(canvas, meter.anchored("centre", h=12), contest.left / rush.SECONDS, colour)
        score, best = right.columns(1, 1, gap=10)
        _draw_figure(canvas, score, "SCORE", f"{contest.score:,}", theme.IVORY)
        beaten = contest.score > contest.to_beat
        _draw_figure(
            canvas, best, "BEST", f"{max(contest.score, contest.to_beat):,}", theme.MINT if beaten else theme.GOLD
        )
    else:
        _draw_figure(canvas, left, "RIGHT", f"{practice.right} of {practice.answered}")
        _draw_figure(canvas, right, "IN A ROW", str(practice.streak))
    _draw_combo(canvas, combo, practice, pop)


def _draw_combo(canvas: Canvas, box: Box, practice: Practice, pop: float) -> None:
    """Stars fill towards the next multiplier."""
    streak, times = practice.streak, rush.multiplier(practice.streak)
    lit = rush.COMBO_STEP if times == rush.MOST_MULTIPLIER else streak % rush.COMBO_STEP
    if not practice.rush and streak and not lit:
        lit = rush.COMBO_STEP
    stars, badge = box.columns(1, Fixed(56)) if practice.rush else (box.inset(24, 0), None)
    canvas.plate(stars.anchored("centre", h=38), plates.WELL)
    swell = round(4 * math.sin(math.pi * pop))
    for place, cell in enumerate(stars.inset(theme.GAP, 0).grid(rush.COMBO_STEP, 1, 0)):
        chalk.draw_star(canvas, cell.centre, 15 + (2 * swell if place == lit - 1 else 0), lit=place < lit)
    if badge:
        if times > 1:
            canvas.glow(badge.centre, 26 + 6 * times)
        canvas.medallion(
            badge.centre, 22 + (2 * swell if streak and not lit else 0), f"×{times}", _COMBO_COLOURS[times - 1]
        )


def draw_slate(canvas: Canvas, box: Box, practice: Practice, marks: Sequence[bool]) -> None:
    """How much is known, beside the chart if there is one and the latest marks if not."""
    course, progress = practice.course, practice.progress
    facts = course.syllabus
    known = progress.levels(course.kind, facts)[Level.KNOWN]
    canvas.plate(box, chalk.SLATE)
    inner = box.inset(14, 13)
    words, picture = inner.columns(Fixed(92), 1) if box.w > 1.5 * box.h else inner.rows(Fixed(96), 1)
    figure, caption, meter = words.anchored("centre", h=80).rows(5, 2.4, Fixed(8), gap=theme.TIGHT)
    canvas.label(str(known), figure, theme.TITLE, theme.GOLD)
    canvas.label(f"of {len(facts)} known", caption, theme.SMALL, chalk.CHALK)
    chalk.draw_meter(canvas, meter, known / len(facts))
    if course.drill.legend:
        draw_thumbnail(canvas, picture, course, progress)
        return
    for place, cell in enumerate(picture.grid(5, MARKS // 5, 0)):
        if place < len(latest := marks[-MARKS:]):
            chalk.draw_mark(
                canvas, cell.centre, 10, right=latest[place], colour=theme.MINT if latest[place] else theme.ROSE
            )
        else:
            canvas.svg(_EMPTY_MARK, Box.around(cell.centre, 16, 16))


def draw_stopwatch(canvas: Canvas, box: Box, contest: rush.Rush) -> None:
    """In a rush it takes the slate's place, with the score large beside it."""
    canvas.plate(box, chalk.SLATE)
    inner, seconds = box.inset(14, 13), math.ceil(contest.left)
    dial, words = inner.columns(Fixed(inner.h), 1) if box.w > 1.5 * box.h else inner.rows(Fixed(130), 1)
    ticks = "".join(
        f'<path transform="rotate({-6 * tick - 6})" d="M0 -48V{-40 if (tick + 1) % 5 else -36}"/>'
        for tick in range(rush.SECONDS - seconds, rush.SECONDS)
    )
    ink = "#a51923" if seconds <= HURRY else "#0f5a41"
    face = (
        '<circle r="53" fill="#faf4e4" stroke="#d6b262" stroke-width="4"/><circle r="55" fill="none" stroke="#523814"/>'
    )
    watch = f'<g transform="translate(55 55)">{face}<g stroke="{ink}" stroke-width="3">{ticks}</g></g>'
    canvas.svg(watch, Box.around(dial.centre, 110, 110))
    canvas.text(str(seconds), dial.centre, theme.TITLE, theme.OXBLOOD if seconds <= HURRY else theme.MIDNIGHT)
    figure, caption = words.anchored("centre", h=70).rows(2, 1, gap=0)
    canvas.label(f"{contest.score:,}", figure, theme.TITLE, theme.GOLD)
    ahead = 0 < contest.to_beat < contest.score
    canvas.label("A new best" if ahead else "points", caption, theme.PRINT, theme.MINT if ahead else chalk.CHALK)


def draw_cheer(canvas: Canvas, at: Point, outcome: Outcome, streak: int, progress: float) -> None:
    """A tick that rises, in a burst of stars that grows with the run."""
    flown, fading = ease_out(progress), 1 - span(progress, 0.7, 0.3)
    times = rush.multiplier(streak)
    count = (3 + 2 * times) * (1 if streak % rush.COMBO_STEP else 2)
    for star in range(count):
        turn, reach = math.tau * (star / count + streak * 0.17), (48 + 9 * times + 22 * (star % 3)) * flown
        place = at[0] + reach * math.cos(turn), at[1] + 0.8 * reach * math.sin(turn) + 26 * progress**2
        chalk.draw_star(canvas, place, 6 + 3 * (star % 3), fading)
    x, y = at[0], at[1] - 18 * flown
    disc = '<circle cx="26" cy="26" r="24" fill="#0e764a" stroke="#f4d48a" stroke-width="3"/>'
    canvas.svg(disc, Box.around((x, y), 52, 52), fading)
    chalk.draw_mark(canvas, (x, y), 17, right=True, colour=theme.IVORY, opacity=fading)
    if outcome.points:
        canvas.plate(Box.around((x, y + 44), 86, 32), plates.VICTORY, fading)
        canvas.text(f"+{outcome.points}", (x, y + 44), theme.FIGURE, theme.GOLD, opacity=fading)


def next_button(box: Box) -> Box:
    return box.inset(theme.MARGIN, 12).anchored("right" if box.h < _TALL else "bottom-right", 132, 42)


def draw_reason(canvas: Canvas, box: Box, outcome: Outcome, best_deck: float | None) -> None:
    """For a slip, or for a deck counted right. In a tall box the heading runs on above the button."""
    right, heading, reason = outcome.verdict.right, with_minus(outcome.verdict.correction), outcome.verdict.reason
    if outcome.deck_seconds is not None:
        heading = f"Right, in {outcome.deck_seconds:.1f} seconds."
        reason = f"Your quickest deck took {best_deck:.1f} seconds. Counters aim for {COUNTERS_DECK:g}."
    canvas.plate(box, chalk.SLATE)
    inner, button = box.inset(theme.MARGIN, 9), next_button(box)
    beside = button.x - inner.x - theme.GAP
    words = inner._replace(w=beside) if box.h < _TALL else inner
    style = theme.Style("serif", 21)
    two_lines = box.h >= _TALL and canvas.measure(heading, style) > 1.15 * words.w
    title, body = words.rows(Fixed(50 if two_lines else 28), 1, gap=0)
    mark, title = title.columns(Fixed(26), 1)
    colour = theme.MINT if right else theme.ROSE
    chalk.draw_mark(canvas, mark.centre, 12, right=right, colour=colour)
    (canvas.paragraph if two_lines else canvas.label)(heading, title, style, colour, "left")
    canvas.paragraph(reason, body._replace(w=beside), theme.BODY, chalk.CHALK, "left")


def result_buttons(box: Box) -> list[Box]:
    return box.inset(44, 28).anchored("bottom", h=theme.BUTTON).columns(1, 1, gap=theme.MARGIN)


def draw_result(canvas: Canvas, box: Box, practice: Practice, counted_up: float) -> None:
    contest = practice.rush
    assert contest is not None
    face = signs.draw_marquee(canvas, box).inset(theme.MARGIN, theme.GAP)
    title, score, facts, best, _ = face.rows(2, 4, 1.5, 1.5, Fixed(theme.BUTTON + 10), gap=0)
    record = contest.score > contest.to_beat
    canvas.label("A new best!" if record else "Time!", title, theme.FIGURE, theme.MINT if record else theme.IVORY)
    canvas.label(f"{round(contest.score * ease_out(counted_up) / 50) * 50:,}", score, theme.DISPLAY, theme.GOLD)
    for side in (-1, 1):
        chalk.draw_star(canvas, (score.cx + side * 170, score.cy), 30, lit=record)
    run = f"{practice.right} of {counted(practice.answered, 'answer')} right. Longest run {practice.longest_streak}."
    canvas.label(run, facts, theme.BODY)
    if contest.to_beat:
        canvas.label(f"Your best {'was' if record else 'is'} {contest.to_beat:,}.", best, theme.PRINT, theme.MIST)


def draw_star_shower(canvas: Canvas, progress: float) -> None:
    window = canvas.window
    for star in range(48):
        if 0 < (fallen := span(progress, star * 0.37 % 0.55, 0.45)) < 1:
            x = window.w * (star * 0.618 % 1) + 24 * math.sin(9 * fallen + star)
            chalk.draw_star(canvas, (x, (window.h + 60) * fallen * (0.5 + 0.5 * fallen) - 30), 9 + 4 * (star % 3))
