"""The scenes that a gambler walks in to."""

from game.core.sitting import Sitting
from game.ui.app import App, Display
from game.ui.dialog import Notices
from game.ui.scene import Scene
from game.ui.scenes.lobby import Lobby
from game.ui.scenes.salon import Salon
from game.ui.scenes.table_select import TableSelect, table_for
from game.ui.widgets import Message


def open_doors(sitting: Sitting, display: Display) -> App:
    app = App(sitting, display, _way_in)
    with app.turn():
        _arrive(app)
    with app.turn():
        if app.casino.notices:
            app.push(Notices(app, app.casino.notices))
    return app


def _way_in(app: App) -> list[Scene]:
    """The lobby, or a standalone game's table select."""
    game = app.sitting.game
    return [TableSelect(app, game) if game and app.casino.catalog.get(game.id) else Lobby(app)]


def _arrive(app: App) -> None:
    """Greet the gambler, and lead them back to a round that they left open."""
    app.scene.message = Message(app.casino.greeting)
    if play := app.casino.open_play:
        app.scene.message = None
        if app.sitting.game is None:
            app.push(Salon(app))
        if play.seat.game is not app.sitting.game:
            app.push(TableSelect(app, play.seat.game, play.seat.variant))
        elif isinstance(app.scene, TableSelect):
            app.scene.variant = play.seat.variant
        table = table_for(app, play.seat)
        table.message = Message("Welcome back. Your round is as you left it.")
        app.push(table)
