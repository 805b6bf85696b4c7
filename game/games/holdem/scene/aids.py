"""The way to the replay, and the sheet of what the player has gathered of everybody."""

from collections.abc import Sequence
from functools import partial

from game.api import Box, Canvas, Control, Fixed, Part, TableState, draw_portrait, percent, theme
from game.games.holdem.cast import YOU, Character
from game.games.holdem.memory import Memory
from game.games.holdem.scene.dealing import Dealing

ROW, FOOT, PORTRAIT = 70, 44, 31
HEADINGS = ("Hands", "Plays", "Raises", "Aggression")
MEANINGS = (
    "Plays is the share of hands played, and Raises the share raised before the flop. Aggression is the share of bets "
    "and raises among all that is done after it, checks aside. A few hands prove little."
)


class Aids(Part):
    actions = ("chart", "replay")

    def __init__(self, state: TableState, dealing: Dealing) -> None:
        super().__init__(state)
        self._dealing = dealing

    def _open_players(self) -> None:
        players, memory = self._dealing.players, self._dealing.memory
        size = 920, 176 + ROW * len(players) + FOOT
        self.state.show_sheet("The players", size, partial(draw_players, players, memory), "chart")

    def controls(self) -> list[Control]:
        corner = self._dealing.layout.corner
        return [
            Control("players", corner(-1), self._open_players, "Players", "chart"),
            Control("replay", corner(1), self.state.show_replay, "Replay", "replay"),
        ]

    def help(self) -> Sequence[str]:
        return (
            "Each opponent's plate shows what you have seen of them: Plays is the share of hands that they play, and "
            "Aggr. how often they bet or raise after the flop. Players tells you more. Replay goes through the last "
            "hand, or any before it, with every card face up.",
        )


def draw_players(players: Sequence[Character], memory: Memory, canvas: Canvas, box: Box) -> None:
    head, *rows, foot = box.rows(Fixed(24), *[1] * len(players), Fixed(FOOT), gap=0)
    shares = (1, Fixed(56), Fixed(76), Fixed(76), Fixed(88))
    for heading, cell in zip(HEADINGS, head.columns(*shares)[1:], strict=True):
        canvas.label(heading, cell, theme.LABEL, theme.GOLD)
    for player, row in zip((*players[1:], players[YOU]), rows, strict=True):
        canvas.rule(row)
        who, *cells = row.inset(0, 5).columns(*shares)
        face, words = who.columns(Fixed(2 * PORTRAIT), 1, gap=12)
        if player.style:
            draw_portrait(canvas, player.id, face.centre, PORTRAIT)
        else:
            canvas.chips(2500, face.centre, PORTRAIT - 8, tag=False)
        title, style, lesson = words.rows(1.2, 1, 1, gap=0) if player.style else (words, words, words)
        used = canvas.label(player.name, title, theme.Style("serif", 19), theme.GOLD, "left")
        if player.style:
            canvas.text(player.kind, (used.right + 8, title.cy), theme.Style("italic", 17), align="left")
            canvas.label(player.style, style, theme.SMALL, theme.IVORY, "left")
            canvas.label(player.lesson, lesson, theme.SMALL, theme.MIST, "left")
        watch = memory.watch(player.id)
        canvas.label(f"{watch.hands:,}", cells[0], theme.STRONG)
        for share, cell in zip((watch.looseness, watch.raising, watch.aggression), cells[1:], strict=True):
            _draw_gauge(canvas, share, cell.anchored("centre", 64, 36))
    canvas.rule(foot)
    canvas.paragraph(MEANINGS, foot.moved(0, 4), theme.SMALL, theme.MIST)


def _draw_gauge(canvas: Canvas, share: float | None, box: Box) -> None:
    figure, bar = box.rows(1, Fixed(7), gap=4)
    canvas.label("–" if share is None else percent(share, 0), figure, theme.STRONG)
    canvas.tint(bar, theme.IVORY, 0.14)
    canvas.tint(bar.anchored("left", bar.w * (share or 0)), theme.GOLD, 1)
