"""`scores`: the Challenge's high scores."""

import json
from argparse import Namespace

from game.cli.arguments import save_to_read
from game.cli.printing import print_report
from game.core.save.reading import read_shelf
from game.core.values.money import DOLLAR
from game.modes.challenge.saving import SHELF
from game.modes.challenge.scores import read_scores, scores_report


def run(arguments: Namespace) -> None:
    scores = read_scores(read_shelf(save_to_read(arguments), SHELF).get("scores"))
    if arguments.json:
        print(json.dumps([each._asdict() | {"score": each.score / DOLLAR} for each in scores], indent=2))
    else:
        print_report(scores_report(scores), as_json=False)
