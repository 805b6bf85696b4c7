"""The errors whose text is fit to show to the gambler."""


class Refusal(Exception):
    """A request that was turned down. Nothing has changed, and `str()` says why."""


class SetAside(Refusal):
    """A game misbehaved and is closed until the next launch. Any open round of it has been refunded."""


class Failure(Exception):
    """Something that was asked for properly cannot be done on this machine, now."""


class SaveError(Failure):
    """The save cannot be opened, read or written."""


class NoWindow(Failure):
    """There is no display to play on."""
