"""`advise`: the coach, for cards given on the command line."""

from argparse import Namespace

from game.cli.printing import print_report
from game.core.catalog import Catalog, find_variant
from game.core.errors import Refusal
from game.core.reports import Consultant
from game.core.typed import listed


def run(arguments: Namespace) -> None:
    catalog = Catalog()
    game = catalog.find(arguments.game_id)
    variant = find_variant(game, arguments.variant)
    if not isinstance(game, Consultant):
        advised = [other.id for other in catalog.games if isinstance(other, Consultant)]
        raise Refusal(f"This command does not read hands of {game.title}. Choose {listed(advised)}.")
    print_report(game.consult(variant, arguments.hand, arguments.dealer, arguments.seen), as_json=arguments.json)
