"""The croupier's rake, and how far the chips have gone, at each point of a sweep or a payment from 0 to 1."""

import math

from game.ui.engine.easing import between, ease, span
from game.ui.engine.geometry import Point
from game.ui.kit.people import Acting, Hand

REACHING = 0.35
"""The share of a sweep in which the rake goes out, and of a payment in which it comes back."""


def swept_share(sweep: float) -> float:
    return ease(span(sweep, REACHING, 1 - REACHING))


def paid_share(pay: float) -> float:
    return ease(span(pay, 0, 1 - REACHING))


def sweeping(foot: Point, chips: Point, radius: float, sweep: float) -> Acting:
    return _raking(foot, chips, radius, ease(span(sweep, 0, REACHING)) - ease(span(sweep, 0.88, 0.12)))


def paying(foot: Point, chips: Point, radius: float, pay: float) -> Acting:
    return _raking(foot, chips, -radius, ease(span(pay, 0, 0.1)) - ease(span(pay, 1 - REACHING, REACHING)))


def _raking(foot: Point, chips: Point, beyond: float, reach: float) -> Acting:
    blade = between(foot, chips, 1 + beyond / max(1, math.dist(foot, chips)))
    return Acting(look=chips, right_hand=Hand("rake", blade, reach))
