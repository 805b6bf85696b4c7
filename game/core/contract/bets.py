"""Reading, checking and writing out a bet, the same way for every game."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from game.core.contract.game import AnyGame, Bet, Game, Limits, has_bare_table
from game.core.contract.vetting import sentence
from game.core.values.errors import Refusal
from game.core.values.money import DOLLAR, dollars, plain_amount
from game.core.values.phrases import Size, is_amount, read_amount, without_verb
from game.core.values.stakes import stakes_in
from game.core.values.typed import listed, quoted, tidy, whole_number


def is_fixed(limits: Limits) -> bool:
    return limits.minimum == limits.maximum


def limits_text(limits: Limits) -> str:
    if is_fixed(limits):
        return f"exactly {dollars(limits.minimum)}"
    return f"{dollars(limits.minimum)} to {dollars(limits.maximum)}"


def blinds_text(game: AnyGame, limits: Limits) -> str | None:
    """Such as "$1/$2", for a game with blinds."""
    blinds = game.table_blinds(limits)
    return blinds and "/".join(map(dollars, blinds))


def terms_text(game: AnyGame, limits: Limits) -> str:
    """What a table is played for."""
    blinds = blinds_text(game, limits)
    return f"blinds {blinds}" if blinds else limits_text(limits)


def bet_text(bet: Bet) -> str:
    if tuple(bet) == Game.spots:  # the one spot of a game that names none
        return dollars(sum(bet.values()))
    return ", ".join(f"{dollars(cents)} on {spot}" for spot, cents in bet.items())


def bet_question(game: AnyGame, limits: Limits) -> str:
    if own := game.terminal_bet_question(limits):
        return sentence(own, "terminal_bet_question()")
    least = dollars(limits.minimum)
    if len(game.spots) == 1:
        if is_fixed(limits):
            return f"Press Enter to deal for {least}."
        return f"Your bet, {limits_text(limits)} (Enter for {least})?"
    if is_fixed(limits):
        return f"Pick {_choices(game)}, for {least}."
    example = f"{game.spots[-1]} {least}, {game.spots[0]} {least}"
    return f'Your bets, {limits_text(limits)} in all, as spots and dollars such as "{example}"?'


def _is_picked_by_number(game: AnyGame) -> bool:
    first = game.spots[0]
    return first.isdecimal() and list(game.spots) == [str(int(first) + step) for step in range(len(game.spots))]


def _choices(game: AnyGame) -> str:
    return f"a number from {game.spots[0]} to {game.spots[-1]}" if _is_picked_by_number(game) else listed(game.spots)


def read_bet(game: AnyGame, limits: Limits, text: str, funds: int | None = None) -> Bet:
    """The bet that a typed answer means. What the game leaves no choice about need not be typed.

    `funds` is what `all` stakes, and the most that `max` does.
    """
    answer = tidy(text)
    if len(game.spots) == 1:
        return {game.spots[0]: _read_the_amount(game, limits, answer, funds)}
    if not is_fixed(limits):
        return read_stakes(game, limits, answer, funds)
    try:
        return dict.fromkeys(game.read_spot(answer), limits.minimum)
    except Refusal:
        # Where a number is the whole answer, a second number is a mistake, and never an amount.
        if not _is_picked_by_number(game):
            with suppress(Refusal):
                return read_stakes(game, limits, answer, funds)
        raise


def _read_the_amount(game: AnyGame, limits: Limits, answer: str, funds: int | None) -> int:
    """Of a game with one spot, which may be named or not."""
    spot = tidy(game.spots[0])
    amount = without_verb(answer.removeprefix(spot).strip()).removesuffix(f" on {spot}")
    amount = amount.removeprefix("deal").strip().removeprefix("for ")
    if not amount:
        return limits.minimum
    if is_fixed(limits) and not is_amount(amount):
        raise Refusal(f"{quoted(answer)} means nothing here.")
    return _cents(read_amount(amount), 1, limits, funds)


def read_stakes(game: AnyGame, limits: Limits, text: str, funds: int | None = None) -> Bet:
    """Spots, each with its dollars a chip: `red 10, 17/20 5`."""
    stakes = stakes_in(text, game.read_spot, game.spots)
    if not stakes:
        raise Refusal(f"Name a spot and its dollars, such as {game.spots[-1]} 10.")
    if len(stakes) > 1 and any(amount in (Size.MOST, Size.ALL) for _, amount in stakes):
        raise Refusal("With more than one bet, give each its dollars: max and all go with one bet alone.")
    bet: Counter[str] = Counter()
    for chips, amount in stakes:
        cents = _cents(amount, sum(chips.values()) or 1, limits, funds)
        bet.update({spot: count * cents for spot, count in chips.items()})
    return dict(bet)


def read_additions(game: AnyGame, offers: Mapping[str, Limits], text: str, funds: int) -> str:
    """The move, such as `come 10, field 5`, that a typed line of bets means. `max` goes as far as the funds do."""
    stakes = stakes_in(text, game.read_spot, game.spots)
    if not stakes:
        raise Refusal(f"Name a spot and its dollars, such as {game.spots[0]} 10.")
    clauses: list[str] = []
    for chips, amount in stakes:
        for spot, count in chips.items():
            # A spot that is not on offer gets a dollar, so that the game can say what is wrong with it.
            limits = offers.get(spot, Limits(DOLLAR, DOLLAR))
            if amount is Size.MOST and clauses and funds < limits.minimum and spot in offers:
                continue
            cents = count * _cents(amount, count, limits, funds)
            _check_step(cents, limits)
            clauses.append(f"{spot} {plain_amount(cents)}")
            funds -= cents
    return ", ".join(clauses)


def _check_step(cents: int, limits: Limits) -> None:
    if cents % limits.step:
        unit = "whole dollars" if limits.step == DOLLAR else f"multiples of {dollars(limits.step)}"
        raise Refusal(f"{dollars(cents)} is no stake here: stakes are {unit}.")


def _cents(amount: int | Size, chips: int, limits: Limits, funds: int | None) -> int:
    """For each chip of a bet that takes so many."""
    if isinstance(amount, int):
        return amount
    round_of_chips = chips * limits.step
    least = -(-limits.minimum // round_of_chips)
    funds = limits.maximum if funds is None else funds
    total = {Size.LEAST: 0, Size.MOST: min(limits.maximum, funds), Size.ALL: funds}[amount]
    return limits.step * max(least, total // round_of_chips)


def names_a_spot(game: AnyGame, limits: Limits, text: str) -> bool:
    """Whether an answer says enough to be taken for a bet where none was asked for. A bare amount does not."""
    answer = tidy(text)
    if not is_amount(answer) and whole_number(answer) is None and game.read_terminal_bet(text, limits) is not None:
        return True
    if len(game.spots) == 1:
        named = tidy(game.spots[0]) in answer and any(map(is_amount, answer.split()))
        return named or (is_fixed(limits) and answer == "deal")
    return not is_amount(answer) and whole_number(answer) is None


def check_chips(game: AnyGame, limits: Limits, bet: Bet) -> None:
    """Check chips that are still being placed: everything but the minimum."""
    for spot, cents in bet.items():
        if spot not in game.spots:
            raise Refusal(f"{quoted(str(spot))} is not a spot here.")
        if type(cents) is not int or cents <= 0:
            raise Refusal(f"The stake on {spot} must be a whole amount above $0.")
        if not is_fixed(limits):
            _check_step(cents, limits)
    if has_bare_table(game):
        return
    total = sum(bet.values())
    if is_fixed(limits) and bet and (len(bet) > 1 or total != limits.minimum):
        raise Refusal(f"This table takes one bet of {limits_text(limits)}.")
    if total > limits.maximum:
        raise Refusal(f"{dollars(total)} is over this table's maximum of {dollars(limits.maximum)}.")


def check_bet(game: AnyGame, limits: Limits, bet: Bet) -> None:
    check_chips(game, limits, bet)
    total = sum(bet.values())
    if total < limits.minimum and not (bet and has_bare_table(game)):
        raise Refusal(f"{dollars(total)} is under this table's minimum of {dollars(limits.minimum)}.")
