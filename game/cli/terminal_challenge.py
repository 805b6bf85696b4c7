"""Ernest's Challenge in the terminal: the offers, the doors, the tolls and the story. Its tables are beside it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from game.cli.challenge_table import ChallengeTable, fired_lines
from game.cli.dialogue import Asides, Dialogue, Leave, say
from game.cli.remarks import Remarks
from game.core.house.doors import read_number
from game.core.house.launch import Entry, Launch
from game.core.values.errors import Refusal, SetAside
from game.core.values.money import dollars
from game.core.values.typed import find_choice, listed, tidy, without_courtesies
from game.modes.challenge import LEVELS, Challenge, Run, Stage
from game.modes.challenge.rooms import HINTS
from game.modes.challenge.scores import NOT_RANKED, score_lines
from game.modes.challenge.story import score_sum
from game.modes.challenge.worth import worth_text

RULES = (
    "Ernest stakes you a purse of Challenge chips, which never touch your wallet.",
    "There are six rooms. In each you keep one of three favours, choose one of two tables, and play some rounds.",
    "Then you pay its toll, or are shown out. Pay early, and each round that you leave unplayed earns a bonus.",
    "Favours bend the rules your way, and they stack. Your score is your purse and the tolls that you have paid.",
)
WORDS = (
    f"Type route, favours, scores or purse to hear them, and hint for one of your {HINTS} hints.",
    "Type lobby to go back with the run kept, and give up to end it.",
)
_TO_THE_LOBBY = ("b", "back", "lobby", "back to the lobby")


class _Elsewhere(Exception):
    """The question no longer stands."""


class _ToTheLobby(Exception):
    pass


class TerminalChallenge:
    def __init__(self, launch: Launch, dialogue: Dialogue, asides: Callable[..., Asides], remarks: Remarks) -> None:
        self._launch, self._dialogue, self._house_asides, self._remarks = launch, dialogue, asides, remarks
        self._title_of = launch.casino.catalog.title_of
        self._challenge = Challenge(launch.casino)
        self._waiting: Entry | None = None
        """A run that was asked for while another was open."""

    @property
    def _run(self) -> Run:
        return self._challenge.require_run()

    def run(self, entry: Entry | None = None) -> None:
        """Returns when the gambler goes back to the lobby."""
        challenge = self._challenge
        say(*challenge.notices)
        stages = {Stage.OFFER: self._offer, Stage.DOORS: self._doors, Stage.TABLE: self._table, Stage.OVER: self._end}
        with suppress(_ToTheLobby):
            if entry:
                challenge.check_entry(entry)
            if challenge.is_open:
                self._resume(entry or Entry())
            elif entry:
                self._start(entry)
            else:
                self._menu("Ernest's Challenge. Start a run")
            try:
                while True:
                    with suppress(_Elsewhere):
                        stages[self._run.stage]()
            except (Leave, _ToTheLobby):
                if challenge.is_open and self._launch.casino.save_path:
                    say("Your run is kept, and goes on when you come back.")
                raise

    def _resume(self, entry: Entry) -> None:
        run = self._run
        say(f"Your run resumes in room {run.room + 1}, with {dollars(run.purse)}.", *self._favours())
        if not run.is_asked_for(entry):
            self._waiting = entry
            say("The run that you asked for begins when this one ends. Type give up to end it now.")

    def _start(self, entry: Entry) -> None:
        newcomer = self._challenge.run is None
        self._challenge.start(entry.seed, entry.level, entry.daily)
        run, level = self._run, LEVELS[entry.level - 1]
        name = f"The daily run for {run.daily}" if run.daily else f"Seed {run.seed}"
        say(*(RULES if newcomer else ()), f"Ernest's Challenge. {name}, level {run.level}: {level.title}. {level.line}")
        say(*([NOT_RANKED] if run.replay else []), *self._route())

    # What can be asked for at any question.

    def _asides(self, *help_lines: str) -> Asides:
        return {
            **self._house_asides(*help_lines, *RULES, *WORDS),
            **dict.fromkeys(("route", "map", "rooms"), self._route),
            **dict.fromkeys(("favours", "favors"), self._favours),
            **dict.fromkeys(("purse", "balance"), lambda: [f"Your purse holds {dollars(self._run.purse)}."]),
            "scores": lambda: score_lines(self._challenge.scores()),
            "hint": self._hint,
            "give up": self._give_up,
            "lobby": self._to_the_lobby,
        }

    def _route(self) -> list[str]:
        run = self._run
        rooms = [
            f"Room {number}, {room.title}: {listed(map(self._title_of, room.games))}. "
            f"{room.rounds} rounds, toll {dollars(room.toll)}."
            for number, room in enumerate(run.rooms, 1)
            if number > run.room
        ]
        return [*rooms, *(f"Ernest's trick is {trick.title}. {trick.line}" for trick in run.tricks)]

    def _favours(self) -> list[str]:
        return [f"You hold {favour.title}. {favour.text}" for favour in self._run.favours] or ["You hold no favour."]

    def _hint(self) -> list[str]:
        lines = self._challenge.hint().lines
        return [f"Coach: {' '.join(lines)} Hints left: {self._run.hints_left}."]

    def _give_up(self) -> Sequence[str]:
        self._challenge.give_up()
        raise _Elsewhere

    def _to_the_lobby(self) -> Sequence[str]:
        raise _ToTheLobby

    # The stages.

    def _choose(self, noun: str, titles: dict[str, str], lines: Sequence[str], take: Callable[[str], None]) -> None:
        """By its number, its title or the start of that. `titles` is by id."""
        ids = list(titles)
        valid = f"Choose {noun} {listed(map(str, range(1, len(ids) + 1)))}."

        def read(answer: str) -> None:
            if answer in _TO_THE_LOBBY:
                self._to_the_lobby()
            named = without_courtesies(answer).removeprefix("keep ").removeprefix("take ").removeprefix("play ")
            number = read_number(named, noun)
            if number is None:
                begun = [name for name, title in titles.items() if named[2:] and tidy(title).startswith(named)]
                words = {word: name for name, title in titles.items() for word in (name, title)}
                chosen = begun[0] if len(begun) == 1 else find_choice(named, words)
            else:
                chosen = ids[number - 1] if 1 <= number <= len(ids) else None
            if chosen is None:
                raise Refusal(valid)
            take(chosen)

        self._dialogue.ask("\n".join(lines), read, self._asides(valid))

    def _offer(self) -> None:
        run, challenge = self._run, self._challenge
        ahead = f"Room {run.room + 1} has {listed(map(self._title_of, run.here.games))}"
        lines = [f"You have {dollars(run.purse)}. {ahead}, and a toll of {dollars(run.here.toll)}. Ernest offers:"]
        for number, favour in enumerate(run.offer, 1):
            reach = f" {challenge.reach(favour)}" if favour.games else ""
            lines.append(f"{number}. {favour.title}. {favour.text} {worth_text(challenge.worth(favour))}{reach}")
        titles = {favour.id: favour.title for favour in run.offer}
        self._choose("favour", titles, [*lines, "Which favour do you keep?"], challenge.keep)

    def _doors(self) -> None:
        run, challenge = self._run, self._challenge
        room = run.here
        say(
            f"Room {run.room + 1}, {room.title}: {room.rounds} rounds, stakes of {dollars(room.minimum)} to "
            f"{dollars(room.maximum)}, and a toll of {dollars(room.toll)}."
        )
        if len(room.games) == 1:
            challenge.enter(room.games[0])
            say(*(f"Ernest's trick is {trick.title}. {trick.line}" for trick in run.tricks))
            if self._run.cut:
                say(f"He takes {dollars(self._run.cut)}.")
            return
        titles = {game_id: self._title_of(game_id) for game_id in room.games}
        lines = [f"{number}. {titles[game]}. {challenge.door(game)}" for number, game in enumerate(titles, 1)]
        self._choose("table", titles, [*lines, "Which table?"], challenge.enter)
        if sweetener := run.sweetener(self._run.game):
            say(f"Ernest pays you {dollars(sweetener)}.")

    def _table(self) -> None:
        challenge = self._challenge
        try:
            ChallengeTable(self._launch, challenge, self._dialogue, self._asides, self._remarks).run()
        except SetAside as fault:
            say(str(fault))
            raise _ToTheLobby from None
        room = self._run.room
        challenge.pay_toll()
        say(*self._toll_lines(room))

    def _toll_lines(self, room: int) -> Iterator[str]:
        for toll in self._run.tolls[room:]:
            bonus = f", and earn {dollars(toll.bonus)} for paying early" if toll.bonus else ""
            yield f"You pay the toll of {dollars(toll.paid)}{bonus}."
            yield from fired_lines(toll.fired)

    def _end(self) -> None:
        run, challenge = self._run, self._challenge
        story = challenge.story()
        purses = {point.room: dollars(point.purse) for point in story.chart if not point.is_toll}
        chart = [f"Your purse as each room ended: {', '.join(purses.values())}."] if run.played else []
        say(story.headline, f"That is {score_sum(run)}.", *chart, *story.lines)
        say(f"To share: {story.share}")
        if run.replay:
            say(NOT_RANKED)
        elif run.cleared and run.level < len(LEVELS):
            harder = LEVELS[run.level]
            say(f"Level {run.level + 1}, {harder.title}, is open. {harder.line}")
        if challenge.may_sign:
            question = f"That is number {challenge.place} in the high scores. Your initials (Enter for {{}})?"
            # Three letters may spell any of the house's short words, so only the long ones are heard.
            asides = {word: reply for word, reply in self._asides().items() if len(word) > len("YOU")}
            self._dialogue.ask(question.format(challenge.initials), self._sign, asides)
            say(*score_lines(challenge.scores(), challenge.place))
        if entry := self._waiting:
            self._waiting = None
            self._start(entry)
        else:
            self._menu("Play again")

    def _sign(self, answer: str) -> None:
        self._challenge.sign(answer or self._challenge.initials)

    def _menu(self, lead: str) -> None:
        challenge = self._challenge
        level = min(challenge.run.level, challenge.open_levels) if challenge.run else 1
        levels = f", level 1 to level {challenge.open_levels}" if challenge.open_levels > 1 else ""
        choices = f"(Enter), or type daily, seed and its number{levels}, scores or lobby"

        def read(answer: str) -> None:
            word = without_courtesies(answer)
            if word in (*_TO_THE_LOBBY, "n", "no"):
                raise _ToTheLobby
            if word in ("", "y", "yes", "again", "play again", "start", "play", "new", "s"):
                self._start(Entry(level=level))
            elif word in ("d", "daily", "daily run", "today"):
                self._start(Entry(daily=True))
            elif word.startswith("level") and (chosen := read_number(word, "level")) is not None:
                self._start(Entry(level=chosen))
            elif word.startswith("seed") and (seed := read_number(word, "seed")) is not None:
                self._start(Entry(seed, level=level))
            else:
                raise Refusal(f"{lead} {choices}.")

        self._dialogue.ask(f"{lead} {choices}?", read, self._asides())
