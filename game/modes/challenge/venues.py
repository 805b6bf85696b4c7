"""The games that the Challenge deals. To add one, list it here and give it favours."""

from typing import NamedTuple


class Venue(NamedTuple):
    game: str
    variant: str
    family: str
    """A run has three families. Games of one family take turns at its doors."""
    bets: tuple[str, ...] = ("bet",)
    """The spots that the bots and the coach consider, besides those that a favour backs."""
    mean_variant: str | None = None
    """For the levels with meaner tables."""
    bends: tuple[str, ...] = ()
    """Before any favour."""
    line: str = ""
    """What those bends do."""
    rolls_on: bool = False
    """Once a round has begun it has only one move, which is made unasked."""
    stake_buttons: int = 0
    """For a machine that offers so many stakes, and no others."""


BLACKJACK = Venue("blackjack", "6d-s17-das", "blackjack", mean_variant="6d-h17-das-6to5")
POKER = Venue("video-poker", "jacks-9-6", "poker", mean_variant="jacks-8-5")
FRENCH = Venue("french-roulette", "french", "wheels", ("red", "dozen2"), mean_variant="european")
AMERICAN = Venue("american-roulette", "standard", "wheels", ("red", "dozen2"))
CRAPS = Venue(
    "craps",
    "standard",
    "dice",
    ("pass", "field", "twelve"),
    bends=("alley",),
    line="Alley rules: bet on the line or on one roll, then roll until the dice decide it.",
    rolls_on=True,
)
BACCARAT = Venue("baccarat", "standard", "baccarat", ("banker", "player"))
SLOTS = Venue("slots", "classic", "reels", stake_buttons=10)
ERNEST = Venue(
    "simplified-roulette", "standard", "ernest", tuple(map(str, range(11))), bends=("pays:5", "beside:2", "reach:1")
)

ON_THE_WAY = (BLACKJACK, POKER, FRENCH, AMERICAN, CRAPS, BACCARAT, SLOTS)
VENUES = {venue.game: venue for venue in (*ON_THE_WAY, ERNEST)}


def family(name: str) -> tuple[str, ...]:
    return tuple(venue.game for venue in VENUES.values() if venue.family == name)
