"""The table and the bet that `simulate` plays."""

from argparse import Namespace

from game.cli.arguments import read_count
from game.core.contract import bets
from game.core.contract.catalog import known_returns, reporting_faults
from game.core.contract.game import AnyGame, Bet
from game.core.contract.step import Seat
from game.core.values.chance import Chance
from game.core.values.errors import Refusal
from game.core.values.tables import TABLES
from game.core.values.typed import as_typed


def _bets_at(game: AnyGame, variant: str, table: int, text: str | None) -> list[Bet]:
    """The bet as typed, or else the minimum on each spot, best odds first."""
    limits = game.limits(TABLES[table])
    if text is None:
        returns = known_returns(game, variant)
        spots = sorted(game.spots, key=lambda spot: returns.get(spot, 0))[::-1]
        return [{spot: limits.maximum if game.buys_in else limits.minimum} for spot in spots]
    names_its_amount = len(game.spots) > 1 and len(text.split()) > 1
    try:
        return [bets.read_stakes(game, limits, text) if names_its_amount else bets.read_bet(game, limits, text)]
    except Refusal as refusal:
        raise Refusal(as_typed(str(refusal), text)) from None


def seat_and_bet(game: AnyGame, variant: str, arguments: Namespace) -> tuple[Seat, Bet]:
    """The first table that would take the bet, and the first bet that it would take."""
    tables = list(TABLES) if arguments.table is None else [read_count("--table", arguments.table, len(TABLES))]
    refusals = []
    with reporting_faults(game):
        for table in tables:
            for bet in _bets_at(game, variant, table, arguments.bet):
                try:
                    bets.check_bet(game, game.limits(TABLES[table]), bet)
                    game.deal_at(game.limits(TABLES[table]), variant, bet, Chance(0), None)
                    return Seat(game, variant, table), bet
                except Refusal as refusal:
                    refusals.append(refusal)
    raise refusals[0]
