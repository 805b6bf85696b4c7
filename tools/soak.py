"""Try to lose a cent: kill the real process, flip bits of its save, and feed the real scenes random input.

Then hold a long simulation of blackjack against its exact edge.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from tools.soaks import chart_player, flips, holdem, kills, monkey, returns, slots


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=3000)
    parser.add_argument("--flips", type=int, default=1000, help="in each of four saves")
    parser.add_argument("--events", type=int, default=3_000_000)
    parser.add_argument("--hands", type=int, default=6_000_000, help="of each blackjack preset")
    parser.add_argument("--spins", type=int, default=10_000_000, help="of each slot machine")
    parser.add_argument("--graded", type=int, default=10_000, help="hands of blackjack, played by the chart")
    parser.add_argument("--holdem", type=int, default=20_000, help="hands to referee, and for each bot and trick")
    parser.add_argument("--minutes", type=float, default=180, help="stop, and fail, if it is not done by then")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    deadline = time.monotonic() + 60 * arguments.minutes
    for name, soak in (("kills", kills.run), ("flips", flips.run), ("events", monkey.run)):
        if wanted := getattr(arguments, name):
            with tempfile.TemporaryDirectory() as folder:
                tally = soak(Path(folder), wanted, arguments.seed, deadline)
            print(
                "No fault in",
                ", ".join(f"{count:,} {what.replace('_', ' ')}" for what, count in tally.items()),
                flush=True,
            )
            if tally[name] < wanted:
                print(f"Out of time before {wanted:,} {name}.", file=sys.stderr)
                return 1
    if arguments.hands and (wrong := list(returns.disagreements(arguments.hands, arguments.seed, os.cpu_count() or 1))):
        print("These do not agree:", *wrong, sep="\n", file=sys.stderr)
        return 1
    if arguments.spins and (wrong := list(slots.disagreements(arguments.spins, arguments.seed, os.cpu_count() or 1))):
        print("These do not agree:", *wrong, sep="\n", file=sys.stderr)
        return 1
    if arguments.holdem and (wrong := list(holdem.failures(arguments.holdem, arguments.seed, os.cpu_count() or 1))):
        print("These are not three standard errors clear:", *wrong, sep="\n", file=sys.stderr)
        return 1
    graded = chart_player.play(arguments.graded, arguments.seed)
    print("By the chart:", ", ".join(f"{count:,} {what}" for what, count in graded.items()))
    return 1 if graded["mistakes"] else 0


if __name__ == "__main__":
    sys.exit(main())
