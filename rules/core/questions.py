"""What a rule can ask for, and the answers that it gets."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal, Protocol

from rules.core.chance import Chance
from rules.core.dice import MOST_DICE, Dice, dice
from rules.core.errors import BadInput

MAIN_ROLL = "check"
"""The purpose of an action's main roll, which previews show and scenarios report."""
ORDER_ROLL = "initiative"
"""The purpose of a roll for a place in the order, which is not settled while one is awaited."""


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    label: str
    hint: str = ""
    targets: tuple[str, ...] = ()
    """In an offer, the only targets for whom it makes sense, as a wound does. Empty for any."""
    usual_for: tuple[str, ...] = ()
    """In an offer, the targets with whom it comes to be chosen, as a range does."""


@dataclass(frozen=True, slots=True)
class Roll:
    purpose: str
    by: str | None
    """The character whose dice these are; None for the GM's own."""
    label: str
    dice: str
    chance: Chance | None = None
    target: str | None = None
    called: bool = False
    """The GM has called for it, so it waits for its player even when the server rolls."""
    occasion: str = ""
    """Where it stands in a run of rolls: "Day 3 of 7"."""
    kind: Literal["roll"] = "roll"

    @property
    def how_to_type(self) -> str:
        """Where more than dice makes the total, it matters which of the two is typed."""
        rolled = dice(self.dice)
        if (rolled.lowest, rolled.highest) == (len(rolled.sides), sum(rolled.sides)):
            return ""
        if len(rolled.sides) == 1:
            return "Type the die alone. The sum is done for you."
        return f"Type each die, or all that {rolled} comes to."

    def read(self, typed: str) -> Answer:
        """What a person rolled with real dice: each die's face, or the total."""
        rolled = dice(self.dice)
        words = re.split(
            r"[\s,;+]+", unicodedata.normalize("NFKC", typed).replace("\u2212", "-").strip(" ,;")
        )
        if len(words) > MOST_DICE or not all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in words):
            raise BadInput(f"Type what your {rolled} shows, as numbers.")
        numbers = [int(word) for word in words]
        if len(numbers) == 1 and len(rolled.sides) > 1:
            return self._total(rolled, numbers[0])
        # Ten-sided dice print their highest face as 0, and percentile dice as 00.
        if len(numbers) == len(rolled.sides):
            numbers = [
                s if n == 0 and s in {10, 100} else n for n, s in zip(numbers, rolled.sides, strict=True)
            ]
        rolled.check_faces(numbers)
        return Answer(self.purpose, faces=tuple(numbers), typed=True)

    def _total(self, rolled: Dice, total: int) -> Answer:
        if not rolled.lowest <= total <= rolled.highest:
            raise BadInput(
                f"{rolled} comes to between {rolled.lowest} and {rolled.highest}, not {total}. "
                "To give each die, put spaces between them."
            )
        return Answer(self.purpose, total=total, typed=True)


@dataclass(frozen=True, slots=True)
class Choice:
    purpose: str
    by: str | None
    """The character whose choice it is; None for the GM's."""
    label: str
    options: tuple[Option, ...]
    default: str
    target: str | None = None
    rule: str = ""
    kind: Literal["choice"] = "choice"

    def read(self, typed: str) -> Answer:
        values = [option.value for option in self.options]
        if typed not in values:
            raise BadInput(
                f"“{typed[:40]}” is not one of the choices for {self.purpose}: {', '.join(values)}."
            )
        return Answer(self.purpose, choice=typed)


Question = Roll | Choice


@dataclass(frozen=True, slots=True)
class Answer:
    purpose: str
    faces: tuple[int, ...] = ()
    total: int | None = None
    """Given in place of the faces, when a person typed only that."""
    typed: bool = False
    choice: str = ""


class Answerer(Protocol):
    """Who answers: all that differs between the web pages, a scenario and the forecast."""

    def __call__(self, question: Question, /) -> Answer | None:
        """The answer, or None when a person must give it."""


class Waiting(Exception):
    """A person must answer. Keep `answers`, add theirs, and run the action again from the top."""

    def __init__(self, question: Question, answers: tuple[Answer, ...]) -> None:
        super().__init__(question.purpose)
        self.question = question
        self.answers = answers
