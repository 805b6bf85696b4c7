"""Play the real process in the terminal, kill it at a random moment, and hold the save against what it had printed."""

import random
import re
import signal
import subprocess
import sys
import threading
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core.house.sentences import result_line
from game.core.save import logs
from game.core.values.cards import in_words
from game.core.values.money import dollars
from game.modes.challenge import Stage
from tools.soaks.kills.audit import Saved, check_kept, saved_in

GAMES = (
    "simplified-roulette", "french-roulette", "american-roulette", *("blackjack", "video-poker", "craps") * 2,
    "slots --variant express", "holdem", "baccarat",
)  # fmt: skip
ERRANDS = (*(f"--game {game}" for game in GAMES), *["challenge"] * 3, "drill strategy", "drill true-count")
CRAPS = ("pass 10", "come 10", "field 5", "odds", "place 6 12", *["roll"] * 6)
_RESULT = re.compile(r"You (win \S+|lose \S+|break even\.) You have \S+")
_PURSE = re.compile(r"You (?:win \S+|lose \S+|break even\.) Your purse holds (\S+)\.")
_DEALT = re.compile(r"You were dealt: .*|You have \w+ of \w+ and \w+ of \w+(?=,)")


def _answer(line: str, command: list[str], chance: random.Random) -> str | None:
    if "true-count" in command:
        return str(chance.randint(-3, 3)) if line.endswith("?") else None
    if line.startswith(("Your choice?", "Which favour", "Which table")):
        return "1"
    if line.startswith("Pick a number"):
        return str(chance.randrange(11))
    if line.startswith("Your bets") and "or roll" in line:
        return chance.choice(CRAPS)
    if line.startswith("Your bet,") and chance.random() < 0.3:  # Enter may have no bet to repeat, or too large a one
        example = re.search(r'such as "([^"]+)"', line)
        return example[1] if example else "min"
    if line.startswith("Your bets"):
        example = re.search(r'such as "([^"]+)"', line)
        return example[1] if example and chance.random() < 0.8 else "banker min" if "banker" in line else "red min"
    if "Your initials" in line:
        return "abc"
    if line.startswith(("Your bet,", "Press Enter")) or "Press Enter to deal" in line or "Deal (Enter)" in line:
        return ""
    if line.startswith("You hold") and "Your move:" in line:
        return "fold" if re.search(r"fold, call \$\d\d", line) else "call"
    if line.startswith("Which cards"):
        return " ".join(chance.sample("12345", chance.randint(1, 5)))
    if line.startswith("Start over"):
        return "l" if chance.random() < 0.02 else "s"  # so that some kills fall in the backup on the way out
    if line.startswith("Play again"):
        return "quit"
    if line.endswith("?"):
        moves = re.findall("hit|stand|double|split|surrender|insure|decline", line.lower())
        assert moves, f"the script has no answer to: {line}"
        return str(chance.choice(moves))
    return None


def _play_until_killed(
    command: list[str], chance: random.Random, start_up: float, sent: int | None
) -> tuple[list[str], bool]:
    """What it printed, and whether the kill came before it left by itself. `sent` is a gentler signal."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, bufsize=0) as game:
        assert game.stdin and game.stdout
        # One kill in five is aimed at the end of start-up, where the save is made and opened.
        early = chance.random() < 0.2
        delay = start_up * chance.uniform(0.75, 1.05) if early else chance.uniform(0, 0.004)
        killer = threading.Timer(delay, partial(game.send_signal, sent) if sent else game.kill)
        shown: list[str] = []
        fuse = chance.randrange(90)  # lines; the timer then lands it anywhere in a step
        if early:
            killer.start()
        for raw in game.stdout:
            if not early and len(shown) == fuse:
                killer.start()
            shown.append(raw.decode().strip())
            if (answer := _answer(shown[-1], command, chance)) is not None:
                with suppress(OSError):
                    game.stdin.write(f"{answer}\n".encode())
        killer.cancel()
    assert not any("Traceback" in line or "went wrong" in line for line in shown), shown
    assert game.returncode in ((0, 1, -sent) if sent else (0, -9)) or sys.platform == "win32", (
        f"the game failed: {shown[-3:]}"
    )
    return shown, game.returncode != 0


def _check_hands(before: Saved, after: Saved, shown: list[str]) -> None:
    settled = sum(state == "finished" for _, state in before.rounds)
    if len(before.rounds) > settled and any(line.endswith("?") for line in shown):
        story = before.rounds[-1][0].story
        assert all(in_words(line) in shown for line in story), f"the open hand came back changed: {story} {shown}"
    hands = {found[0] for line in shown if (found := _DEALT.match(line))}
    assert len(hands) <= len(after.rounds) - settled, "a hand was shown and not saved"


def _audit_wallet(before: Saved, after: Saved, shown: list[str]) -> Counter[str]:
    settled = sum(state == "finished" for _, state in before.rounds)
    fresh, resumed = after.rounds[settled:], len(before.rounds) > settled
    paid = [
        f"{result_line(r.staked, r.payout)} You have {dollars(r.balance)}." for r, state in fresh if state == "finished"
    ]
    results = [line for line in shown if _RESULT.fullmatch(line)]
    assert results == paid[: len(results)], "a shown result is not in the save"
    assert len(paid) - len(results) <= 1, "rounds were paid that were never played"
    return Counter(results=len(results), saved_unseen=len(paid) - len(results), hands_resumed=resumed)


def _audit_run(before: Saved, after: Saved, shown: list[str]) -> Counter[str]:
    resumed = before.run and after.run and before.run.seed == after.run.seed
    assert resumed or not before.run or before.run.stage is Stage.OVER, "an open run was replaced"
    earlier = len(before.run.played) if before.run and resumed else 0
    saved = [dollars(played.purse) for played in after.run.played[earlier:]] if after.run else []
    purses = [found[1] for line in shown if (found := _PURSE.fullmatch(line))]
    assert purses == saved[: len(purses)], f"a shown purse is not in the save: {purses} {saved}"
    assert len(saved) - len(purses) <= 1, "rounds of a run were paid that were never played"
    return Counter(rounds_of_runs=len(purses))


def _audit_answers(before: Saved, after: Saved, shown: list[str]) -> Counter[str]:
    marked = sum(line.startswith(("Right.", "Wrong.")) for line in shown)
    assert 0 <= after.answers - before.answers - marked <= 1, f"the answers saved are not those marked: {shown}"
    return Counter(answers=marked)


def kill(save: Path, chance: random.Random, start_up: float) -> Counter[str]:
    errand = chance.choice(ERRANDS).split()
    if errand == ["challenge"]:  # on a save of its own, since a hand left open at a table would come first
        save = save.with_stem(f"{save.stem}-runs")
    before, left_by_a_kill = saved_in(save), bool(logs.live_log(save))
    hang_up = sys.platform != "win32" and chance.random() < 0.15
    command = [sys.executable, "-m", "game", *errand, "--text", "--save", str(save)]
    shown, killed = _play_until_killed(command, chance, start_up, signal.SIGHUP if hang_up else None)
    inside = bool(logs.live_log(save))
    never_opened = left_by_a_kill and not shown
    assert not (hang_up and inside) or never_opened, f"a closed terminal left the save in two files: {shown[-3:]}"
    assert not any(".kept-" in line or "refunded" in line for line in shown), shown
    after = saved_in(save)
    check_kept(before, after)
    if errand[0] == "--game":
        _check_hands(before, after, shown)
    tally = Counter(kills=killed, hang_ups=hang_up, inside_a_commit=inside)
    for audit in (_audit_wallet, _audit_run, _audit_answers):
        tally.update(audit(before, after, shown))
    return tally
