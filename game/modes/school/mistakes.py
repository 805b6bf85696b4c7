"""The drill of the positions that the gambler got wrong at the tables, in any game that has a coach."""

from collections.abc import Callable, Mapping, Sequence

from game.core.contract.catalog import Catalog, aids_of, has_coach
from game.core.contract.drills import Chosen, Dial, Drill, Fact, Question, Weight
from game.core.contract.game import AnyGame
from game.core.contract.teaching import CHART
from game.core.house.mistakes import Missed
from game.core.values.cards import with_signs
from game.core.values.chance import Chance

MOST_POSITIONS = 40
"""For each game."""
NONE_YET = "The coach has marked no mistake of yours yet. Play some hands, and any that you get wrong will wait here."


class Mistakes(Drill):
    kind = "mistakes"
    title = "Your Mistakes"
    purpose = "The very hands that you got wrong at the tables."
    motto = "Again?"
    cards = ("Ad", "7s")
    has_rules = False
    from_the_tables = True

    def __init__(self, catalog: Catalog, missed_at: Callable[[AnyGame], Sequence[Missed]]) -> None:
        coached = [game for game in catalog.games if has_coach(game)]
        self._missed = {
            game.id: {
                f"{game.id}:{missed.round_id}:{missed.place}": missed
                for missed in missed_at(game)
                if missed.decision.best in missed.moves
            }
            for game in coached
        }
        coached.sort(key=lambda game: -sum(missed.decision.mistake for missed in self._missed[game.id].values()))
        self.games = {game.id: game for game in coached if self._missed[game.id] or game is coached[0]}
        """Those with mistakes, the costliest first."""
        self.dials = {"game": Dial("Game", {game.id: game.title for game in self.games.values()})}

    def game_for(self, chosen: Chosen) -> AnyGame:
        return self.games[chosen["game"]]

    def _positions(self, chosen: Chosen) -> Mapping[str, Missed]:
        return self._missed[chosen["game"]]

    def lesson(self, variant: str, chosen: Chosen) -> Sequence[str]:
        return (
            "A mistake: Some games give you choices, and each choice has an average worth. At the tables the "
            "coach notes every move that is worth less than the right one, whether or not the hand then won.",
            "The cost: Luck evens out, and mistakes do not. They are the only part of your result that you can "
            "change, and most people make the same few again and again.",
            f"This drill: It deals your {MOST_POSITIONS} costliest mistakes in each game again, with the same cards "
            "and under the same rules, the costliest first. Choose afresh. If you go wrong you are told why, and the "
            "hand comes back soon. Once you have it right it comes back less and less often.",
        )

    def facts(self, variant: str, chosen: Chosen) -> Mapping[str, Fact]:
        return {fact: Fact(with_signs(missed.decision.position)) for fact, missed in self._positions(chosen).items()}

    def syllabus(self, variant: str, chosen: Chosen) -> Mapping[str, Fact]:
        return {fact: each for game in self.games for fact, each in self.facts(variant, {"game": game}).items()}

    def weights(self, variant: str, chosen: Chosen) -> Mapping[str, Weight]:
        return {fact: Weight(missed.decision.mistake) for fact, missed in self._positions(chosen).items()}

    def ask(self, variant: str, chosen: Chosen, fact: str, chance: Chance) -> Question:
        game, missed = self.game_for(chosen), self._positions(chosen)[fact]
        round, decision = missed.round, missed.decision
        lines = [*game.describe(round)]
        if decision.yardstick != CHART and game.count_aid in aids_of(game):
            lines += game.aid(game.count_aid, missed.variant, round, None)
        lines.append(game.move_question(game.with_only(round, missed.moves)))
        data = {"game": game.id, "variant": missed.variant, "position": decision.position}
        return Question(" ".join(lines), decision.best, data, missed.variant, round, missed.moves, decision.yardstick)
