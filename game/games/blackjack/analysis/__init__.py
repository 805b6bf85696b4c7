"""Exact odds for any part-dealt shoe.

Cards are pips, 1 for an ace to 10, and a set of cards is ten counts, aces first. Two ideas run through the package:

- The order of unseen cards does not matter, so the hole card may be treated as drawn after the gambler's cards.
- Values are *payouts*: what one unit of stake brings back, counting nothing if the dealer has a natural. Dividing by
  the chance of no natural at the very end makes them exactly conditional on the peek.
"""
