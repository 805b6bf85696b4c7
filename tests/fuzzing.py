"""Seeded near misses of good input. For a long run, set FUZZ_INPUTS to the number that each test should try."""

import os
import random

from game.core.values.errors import Refusal

PIECES = [
    *"0123456789 ,;/\\:$.-+=#%*?!'\"(){}_²½٣７éßǆİ\t\0\x1b\u00a0\u0301\u200b\u202e\u2028\ufeff\ud800−’AKTxshdc♠♥赤🎲",
    *("..", "../", "C:", "00", "000", "1e9", "nan", "inf", "9" * 14, "9" * 700, "1,000", ".50", "1/2", " " * 50),
    *(" on ", " of ", " and ", " to ", " by ", " please", "max", "all", "none", "bet ", "down ", "odds", "pot"),
]


def mutants(good, quick=60):
    chance = random.Random(repr(good))
    for _ in range(int(os.environ.get("FUZZ_INPUTS", quick))):
        text = chance.choice(good)
        for _ in range(chance.randint(1, 4)):
            start = chance.randint(0, len(text))
            end = start + chance.choice([0, 0, 1, 3])
            piece = chance.choice([chance.choice(PIECES), "", f" {chance.choice(good)}", text[start:].upper()])
            text = text[:start] + piece + text[end:]
        yield text


def accepted(read, good, quick=60):
    """`good` maps texts to what they must be read as. Returns those readings, and that of each mutant that is taken.

    Any other mutant must be refused in one short printable line.
    """
    assert {text: read(text) for text in good} == good
    readings = list(good.values())
    for text in mutants(list(good), quick):
        try:
            readings.append(read(text))
        except Refusal as refusal:
            assert str(refusal).isprintable() and 0 < len(str(refusal)) < 400, (text, str(refusal))
        except Exception as error:
            raise AssertionError(ascii(text)) from error
    return readings
