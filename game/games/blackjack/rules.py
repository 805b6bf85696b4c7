"""One round of blackjack, as an immutable value. A card on the table is its position in the shoe."""

from collections.abc import Iterable
from itertools import compress, product
from typing import NamedTuple

from game.api import FINISHED, Refusal, Shown, quoted
from game.games.blackjack.rule_set import RuleSet
from game.games.blackjack.rule_words import doubling_text
from game.games.blackjack.scoring import ACE, PIPS, Hand, build, draw, judge, paid, total_of
from game.games.blackjack.shoe import Shoe, cut_card, shoe_for, shoe_size, with_discards

MOST_HANDS = 4
PLAYING_MOVES = ("hit", "stand", "double", "split", "surrender")
INSURANCE_MOVES = ("insure", "decline")
_LATER_MOVES = ("hit", "stand")
_SPLIT_ACES_MOVES = ("stand", "split")
_TWO_CARD_MOVES = {
    allowed: (*_LATER_MOVES, *compress(("double", "split", "surrender"), allowed))
    for allowed in product((False, True), repeat=3)
}


class Deal(NamedTuple):
    """What stays the same throughout a round."""

    rules: RuleSet
    bet: int
    seed: str
    shoe: Shoe
    """Once it has run out, the shuffled discards follow its last card."""
    start: int
    up: int
    """The pips of the dealer's up card."""


class Round(NamedTuple):
    deal: Deal
    position: int
    """Cards dealt from the shoe so far."""
    hands: tuple[Hand, ...]
    active: int
    """The hand being played; once the round is finished, the last one."""
    dealer: tuple[int, ...]
    """The up card, the hole card, then any draws."""
    insurance: int
    surrendered: bool
    moves: tuple[str, ...]
    staked: int
    payout: int

    @property
    def rules(self) -> RuleSet:
        return self.deal.rules

    @property
    def bet(self) -> int:
        """The initial bet, in cents."""
        return self.deal.bet

    @property
    def shoe(self) -> Shoe:
        return self.deal.shoe

    @property
    def start(self) -> int:
        """The position at which this round began; 0 in a freshly shuffled shoe."""
        return self.deal.start

    @property
    def ran_out(self) -> bool:
        """Whether the shoe has run out in this round, which then went on with the discards."""
        return self.position > shoe_size(self.rules.decks)

    @property
    def cards_left(self) -> int:
        return len(self.shoe) - self.position

    @property
    def cut_card_is_out(self) -> bool:
        return self.position >= cut_card(self.rules.decks)

    @property
    def outcome(self) -> str:
        """Such as `Ts 9h (19) v 7c Kd (17): win`."""
        hands = ", ".join(self._in_short(hand.cards) for hand in self.hands)
        if self.moves:
            return f"{hands} v {self.shoe[self.dealer[0]]}"
        verdicts = ", ".join(verdict(self, hand) for hand in self.hands)
        insured = f"; insurance {'won' if insurance_payout(self) else 'lost'}" if self.insurance else ""
        return f"{hands} v {self._in_short(self.dealer)}: {verdicts}{insured}"

    @property
    def shown(self) -> Shown:
        hands = {f"hand{number}": self.faces(hand.cards) for number, hand in enumerate(self.hands, 1)}
        return {"dealer": self.faces(self.dealer[:1] if self.moves else self.dealer), **hands}

    def faces(self, positions: Iterable[int]) -> list[str]:
        """The cards at these positions, such as `As`."""
        return [self.deal.shoe[position] for position in positions]

    def after(self, move: str) -> "Round":
        if move not in self.moves:
            raise Refusal(why_not(self, move))
        try:
            return _played(self, move)
        except IndexError:  # the shoe ran out, which is too rare to test for at every card
            deal = self.deal._replace(shoe=with_discards(self.shoe, self.deal.seed, self.start))
            return _played(self._replace(deal=deal), move)

    def _in_short(self, positions: tuple[int, ...]) -> str:
        cards = self.faces(positions)
        return f"{' '.join(cards)} ({total_of(cards)[0]})"


def begin(rules: RuleSet, bet: int, seed: str, start: int = 0) -> Round:
    """Deal a round for `bet` cents: gambler, up card, gambler, hole card."""
    shoe = shoe_for(seed, rules.decks, rules.swaps)
    up = PIPS[shoe[start + 1]]
    deal = build(Deal, (rules, bet, seed, shoe, start, up))
    first, second = PIPS[shoe[start]], PIPS[shoe[start + 2]]
    soft = first == ACE or second == ACE
    hand = build(Hand, ((start, start + 2), bet, False, first + second + 10 * soft, soft))
    if up == ACE:
        return build(Round, (deal, start + 4, (hand,), 0, (start + 1, start + 3), 0, False, INSURANCE_MOVES, bet, 0))
    return _peek(deal, hand, 0)


def verdict(round: Round, hand: Hand) -> str:
    """For a finished round: `blackjack`, `win`, `push`, `lose`, `bust` or `surrender`."""
    dealer_total, _ = total_of(round.faces(round.dealer))
    if round.surrendered:
        return "surrender"
    return judge(round.rules, hand, len(round.hands), dealer_total, len(round.dealer))


def hand_payout(round: Round, hand: Hand) -> int:
    """For a finished round: the cents that this hand brings back, stake included."""
    return paid(round.rules, hand, verdict(round, hand), total_of(round.faces(round.dealer))[0])


def insurance_payout(round: Round) -> int:
    """The cents that insurance brings back, stake included. A dealer's blackjack ends the round, so 0 until then."""
    won = not round.moves and total_of(round.faces(round.dealer[:2]))[0] == 21
    return 3 * round.insurance if won else 0


def why_not(round: Round, move: str) -> str:
    """Why a move that is not in `round.moves` cannot be made."""
    if not round.moves:
        return FINISHED
    if move in INSURANCE_MOVES:
        return "Insurance is already decided." if round.deal.up == ACE else "Insurance is offered only against an ace."
    if move not in PLAYING_MOVES:
        return f"{quoted(move)} is not a move here."
    if move == "surrender" and not round.rules.late_surrender:
        return "This table has no surrender."
    if round.moves == INSURANCE_MOVES:
        return "First take or decline insurance."
    if move == "surrender":
        return "No surrender after a split." if len(round.hands) > 1 else "Surrender is allowed only as a first move."
    if round.moves == _SPLIT_ACES_MOVES:
        return "Split aces get one card each: split again, or stand."
    cards = round.faces(round.hands[round.active].cards)
    if len(cards) > 2:
        return f"You can {move} only with two cards."
    if move == "split":
        equal = PIPS[cards[0]] == PIPS[cards[1]]
        return "Four hands is the limit." if equal else "You can split only two cards of equal value."
    if len(round.hands) > 1 and not round.rules.double_after_split:
        return "This table allows no double after a split."
    return f"At this table you can double only on a hard {doubling_text(round.rules)}."


def _played(round: Round, move: str) -> Round:
    deal, position, hands, active, dealer, insurance, _, _, staked, _ = round
    if move == "stand":
        if len(hands) == 1:
            return _finish(deal, position, hands, insurance, staked)
        return _play_on(deal, position, hands, active + 1, insurance, staked)
    if move == "surrender":
        return _finish(deal, position, hands, insurance, staked, surrendered=True)
    if move in INSURANCE_MOVES:
        insurance = deal.bet // 2 if move == "insure" else 0
        return _peek(deal, hands[0], insurance)
    hand = hands[active]
    before, behind = hands[:active], hands[active + 1 :]
    if move == "hit":
        hand = draw(hand, deal.shoe, position)
        hands = (*before, hand, *behind)
        if hand.total < 21:
            return build(Round, (deal, position + 1, hands, active, dealer, insurance, False, _LATER_MOVES, staked, 0))
        return _play_on(deal, position + 1, hands, active + 1, insurance, staked)
    staked += deal.bet
    if move == "double":
        cards, stake, _, total, soft = draw(hand, deal.shoe, position)
        hand = build(Hand, (cards, 2 * stake, True, total, soft))
        return _play_on(deal, position + 1, (*before, hand, *behind), active + 1, insurance, staked)
    empty = Hand((), deal.bet, False, 0, False)
    left, right = (draw(empty, deal.shoe, card) for card in hand.cards)
    return _play_on(deal, position, (*before, left, right, *behind), active, insurance, staked)


def _peek(deal: Deal, hand: Hand, insurance: int) -> Round:
    """A natural on either side ends the round before any play."""
    rules, bet, _, shoe, start, up = deal
    hole = PIPS[shoe[start + 3]]
    if hand.total == 21 or (up + hole == 11 and ACE in (up, hole)):
        return _finish(deal, start + 4, (hand,), insurance, bet + insurance)
    double = not rules.doubles_from or rules.may_double(hand.total, hand.soft)
    moves = _TWO_CARD_MOVES[double, PIPS[shoe[start]] == PIPS[shoe[start + 2]], rules.late_surrender]
    dealer = (start + 1, start + 3)
    return build(Round, (deal, start + 4, (hand,), 0, dealer, insurance, False, moves, bet + insurance, 0))


def _play_on(deal: Deal, position: int, hands: tuple[Hand, ...], active: int, insurance: int, staked: int) -> Round:
    """Go to the next decision, from the hand at `active` onwards. A hand of 21 stands by itself."""
    while active < len(hands):
        hand = hands[active]
        moves: tuple[str, ...] = _LATER_MOVES
        if len(hand.cards) == 1:
            hand = draw(hand, deal.shoe, position)
            moves = _split_hand_moves(deal, hand, len(hands))
            hands = (*hands[:active], hand, *hands[active + 1 :])
            position += 1
        if hand.total < 21 and moves:
            dealer = (deal.start + 1, deal.start + 3)
            return build(Round, (deal, position, hands, active, dealer, insurance, False, moves, staked, 0))
        active += 1
    return _finish(deal, position, hands, insurance, staked)


def _split_hand_moves(deal: Deal, hand: Hand, hand_count: int) -> tuple[str, ...]:
    """Once it has its second card. That is all that a split ace gets."""
    rules, (first, second) = deal.rules, (PIPS[deal.shoe[card]] for card in hand.cards)
    pair = first == second and hand_count < MOST_HANDS
    if first == ACE:
        return _SPLIT_ACES_MOVES if pair and rules.resplit_aces else ()
    return _TWO_CARD_MOVES[rules.double_after_split and rules.may_double(hand.total, hand.soft), pair, False]


def _finish(
    deal: Deal, position: int, hands: tuple[Hand, ...], insurance: int, staked: int, surrendered: bool = False
) -> Round:
    """Turn the hole card, draw if any hand is still waiting for a result, and pay."""
    rules, bet, _, shoe, start, up = deal
    hole = PIPS[shoe[start + 3]]
    dealer: tuple[int, ...] = (start + 1, start + 3)
    hard, has_ace = up + hole, up == ACE or hole == ACE
    total = hard + 10 if has_ace else hard
    payout = 3 * insurance if total == 21 else 0
    hand_count = len(hands)
    if surrendered:
        payout += bet // 2
    else:
        if hand_count == 1:
            first = hands[0]
            contested = first.total < 21 or (first.total == 21 and len(first.cards) > 2)
        else:
            contested = any(hand.total <= 21 for hand in hands)
        while contested and (total < 17 or (total == 17 and hard == 7 and rules.hits_soft_17)):
            pips = PIPS[shoe[position]]
            dealer += (position,)
            position += 1
            hard += pips
            has_ace = has_ace or pips == ACE
            total = hard + 10 if has_ace and hard <= 11 else hard
        for hand in hands:
            payout += paid(rules, hand, judge(rules, hand, hand_count, total, len(dealer)), total)
    return build(Round, (deal, position, hands, hand_count - 1, dealer, insurance, surrendered, (), staked, payout))
