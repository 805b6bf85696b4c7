"""The sixty-second rush: its clock, its combo and its score."""

from dataclasses import dataclass

SECONDS = 60
POINTS = 100
COMBO_STEP, MOST_MULTIPLIER = 5, 5
RULES = (
    f"A rush lasts {SECONDS} seconds. A right answer scores {POINTS}, and every {COMBO_STEP} in a row raise the "
    f"multiplier, up to ×{MOST_MULTIPLIER}. A slip puts it back to ×1, and the clock stops while you see the answer."
)


@dataclass
class Rush:
    to_beat: int
    left: float = SECONDS
    score: int = 0

    @property
    def over(self) -> bool:
        return self.left <= 0

    def spend(self, seconds: float) -> None:
        self.left = max(0.0, self.left - seconds)


def multiplier(streak: int) -> int:
    """What the next right answer is multiplied by.

    >>> [multiplier(streak) for streak in (0, 4, 5, 19, 20, 99)]
    [1, 1, 2, 4, 5, 5]
    """
    return min(MOST_MULTIPLIER, 1 + streak // COMBO_STEP)
