"""Leading the player from one screen of the Challenge to the next."""

import pkgutil

from game.core.house.launch import Entry
from game.modes.challenge import Challenge, Run, Stage
from game.ui.kit.house_app import HouseApp
from game.ui.kit.room import Room
from game.ui.kit.widgets import Message

_SCREENS = {
    Stage.OFFER: "offer:Offer",
    Stage.DOORS: "lifts:Lifts",
    Stage.TABLE: "table:ChallengeTable",
    Stage.OVER: "ending:Ending",
}
"""By name, since each of them leads to the others."""


class Usher:
    def __init__(self, app: HouseApp) -> None:
        self.app = app
        self.challenge = Challenge(app.casino)

    @property
    def run(self) -> Run:
        return self.challenge.require_run()

    def screen(self, name: str | None = None, *arguments: object) -> Room:
        """The one named, or else the one for where the run stands."""
        made = pkgutil.resolve_name(f"{__package__}.{name or _SCREENS[self.run.stage]}")
        room: Room = made(self, *arguments)
        return room

    def lead_on(self, name: str | None = None, *arguments: object) -> None:
        self.app.replace_all([self.screen(name, *arguments)])

    def to_the_foyer(self) -> None:
        self.lead_on("foyer:Foyer")


def way_in(app: HouseApp) -> Room:
    """From the lobby."""
    return Usher(app).screen("foyer:Foyer")


def arrive(app: HouseApp, entry: Entry) -> Room:
    """From the command line: straight into a run."""
    usher, app.launch = Usher(app), app.launch._replace(challenge=None)
    begun = usher.challenge.arrive(entry)
    room = usher.screen()
    if usher.challenge.notices:
        room.message = Message(" ".join(usher.challenge.notices))
    elif not begun:
        another = not usher.run.is_asked_for(entry)
        room.message = Message(
            "A run is still open. The foyer can begin another." if another else "Your run is as you left it."
        )
    return room
