"""What `odds blackjack` and `advise blackjack` print."""

from collections import Counter
from collections.abc import Sequence

from game.api import RANK_NAMES, Refusal, Report, card_name, listed, percent, read_cards
from game.games.blackjack.analysis.edge import return_against, up_card_chances
from game.games.blackjack.analysis.values import cards_suffice, insurance_value, is_approximate, move_values, unseen
from game.games.blackjack.chart import COLUMNS, UP_CARDS, rank_of
from game.games.blackjack.hands import read_hand
from game.games.blackjack.rule_set import RuleSet
from game.games.blackjack.rule_words import summary
from game.games.blackjack.scoring import ACE, PIPS, total_label, total_of


def odds_report(rules: RuleSet) -> Report:
    chances = up_card_chances(rules)
    ups = {name: (chances[up - 1], return_against(rules, up)) for name, up in zip(COLUMNS, UP_CARDS, strict=True)}
    whole = sum(chance * value for chance, value in ups.values())
    data = {
        "variant": rules.id,
        "return": whole,
        "house_edge": 1 - whole,
        "up_cards": [{"card": name, "chance": chance, "return": value} for name, (chance, value) in ups.items()],
    }
    return Report(
        data,
        f"Blackjack ({rules.id}): return {percent(whole, 3)}, house edge {percent(1 - whole, 3)}",
        ("Dealer shows", "Chance", "Return"),
        [(name, percent(chance, 2), percent(value, 3)) for name, (chance, value) in ups.items()],
        (
            f"{summary(rules)}.",
            "Per unit of initial bet, with best play off a fresh shoe.",
            "Playing by the printed chart through to the cut card costs a little more.",
        ),
    )


def advice_report(rules: RuleSet, hand: str, dealer: str | None, seen: str | None) -> Report:
    held, assumed = read_hand(hand)
    shown, gone = _read_table(held, dealer, seen, rules.decks)
    cards = _with_suits(held)
    up, shoe = PIPS[_with_suits(shown)[0]], unseen(rules, _with_suits(held + shown + gone))
    pips = [PIPS[card] for card in cards]
    label = total_label(cards)
    notes = ["Net result per unit of initial bet, with best play afterwards."]
    if assumed:
        notes.insert(0, f"The cards are assumed to be {listed((RANK_NAMES[rank] for rank in held), 'and')}.")
    if up in (ACE, 10):
        notes.append("The dealer has peeked and has no blackjack.")
    moves = _legal_moves(rules, cards)
    if not cards_suffice(rules, up, shoe, pips, moves):
        raise Refusal(f"Too few cards are left ({shoe.sum()}) to be sure of finishing the round.")
    values = move_values(rules, up, shoe, pips, moves)
    if label == "Blackjack":
        values["stand"] = rules.natural_win
        notes.append(f"A blackjack is paid at once, at {rules.natural_odds}.")
    elif len(values) == 1:
        notes.append("A hand of 21 stands by itself.")
    if "split" in moves:
        label = f"A pair of {RANK_NAMES[rank_of(pips[0])]}s"
    ranked = sorted(values, key=lambda move: -values[move])
    approximate = [move for move in ranked if is_approximate(rules, move, pips)]
    if approximate:
        notes.append("Split is approximate: it resplits whenever allowed and plays every hand by one strategy.")
    data: dict[str, object] = {"variant": rules.id, "best": ranked[0], "ev": values, "approximate": approximate}
    if assumed:
        data["assumed_hand"] = held
    if up == ACE and len(cards) == 2:
        data["insurance"] = insurance = insurance_value(shoe) / 2
        answer = "take" if insurance > 0 else "decline"
        notes.append(f"Before the peek, insurance is worth {insurance:+z.6f}: {answer} it.")
    return Report(
        data,
        f"{label} against the dealer's {RANK_NAMES[shown[0][0]]}: {ranked[0]}",
        ("Move", "Expected value"),
        [(move, f"about {values[move]:+z.4f}" if move in approximate else f"{values[move]:+z.6f}") for move in ranked],
        notes,
    )


def _with_suits(cards: Sequence[str]) -> list[str]:
    """Suits do not affect the odds, so any will do for a card typed without one."""
    return [card[0] + "s" for card in cards]


def _legal_moves(rules: RuleSet, cards: Sequence[str]) -> tuple[str, ...]:
    if total_of(cards)[0] == 21:
        return ("stand",)
    if len(cards) > 2:
        return ("stand", "hit")
    allowed = {
        "double": rules.may_double(*total_of(cards)),
        "split": PIPS[cards[0]] == PIPS[cards[1]],
        "surrender": rules.late_surrender,
    }
    return ("stand", "hit", *(move for move in allowed if allowed[move]))


def _read_table(held: list[str], dealer: str | None, seen: str | None, decks: int) -> tuple[list[str], list[str]]:
    shown, gone = (read_cards(text or "", need_suits=False) for text in (dealer, seen))
    if len(held) < 2:
        raise Refusal(f'A hand has at least two cards, and this has {len(held)}. Give them like --hand "T 6".')
    if not shown:
        raise Refusal("The dealer's up card is missing. Give it like --dealer T.")
    if len(shown) > 1:
        raise Refusal(f"The dealer shows one card, not {len(shown)}. Other cards that are gone belong in --seen.")
    _check_shoe_holds(held + shown + gone, decks)
    total, _ = total_of(_with_suits(held))
    if total > 21:
        raise Refusal(f"That hand is bust: it totals {total}, so there is no move to make.")
    return shown, gone


def _check_shoe_holds(cards: Sequence[str], decks: int) -> None:
    per_rank = 4 * decks
    for card, copies in Counter(card for card in cards if len(card) == 2).items():
        if copies > decks:
            raise Refusal(f"Too many of the {card_name(card)}: {copies} given, and the shoe holds {decks}.")
    ranks = Counter(card[0] for card in cards)
    tens = sum(ranks[rank] for rank in "TJQK")
    if tens > 4 * per_rank:
        raise Refusal(f"Too many ten-value cards: {tens} given, and the shoe holds {4 * per_rank}.")
    del ranks["T"]  # blackjack players write T for any card worth ten
    for rank, copies in ranks.items():
        if copies > per_rank:
            raise Refusal(f"Too many {RANK_NAMES[rank]}s: {copies} given, and the shoe holds {per_rank}.")
