"""Money is integer cents everywhere; this is how it is written for people."""

DOLLAR = 100


def dollars(cents: float) -> str:
    """Write an amount, with cents only when there are some.

    >>> dollars(125_000), dollars(-750)
    ('$1,250', '-$7.50')
    """
    whole, rest = divmod(abs(round(cents)), DOLLAR)
    return f"{'-' if round(cents) < 0 else ''}${whole:,}" + (f".{rest:02}" if rest else "")


def signed(cents: float) -> str:
    """Write a gain or a loss, to the nearest cent."""
    return ("+" if round(cents) > 0 else "") + dollars(cents)


def percent(share: float, places: int = 1) -> str:
    return f"{100 * share:.{places}f}%"


def plain_amount(cents: int) -> str:
    """An amount as a move spells it. Saves hold moves, so this may never change.

    >>> plain_amount(125_000), plain_amount(1850)
    ('1250', '18.50')
    """
    whole, rest = divmod(cents, DOLLAR)
    return f"{whole}.{rest:02}" if rest else str(whole)
