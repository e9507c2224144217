"""Which questions the server answers at once, and which wait for a person."""

from dataclasses import dataclass
from functools import cached_property
from random import SystemRandom

from campaigns.access import Member
from campaigns.models import Person
from referee.models import Step
from referee.stage import Stage
from rules.core.answerers import Automatic
from rules.core.questions import Answer, Choice, Question, Roll

SERVER = Automatic(SystemRandom())
FOR_A_PLAYER = "answered by the GM"


def asked_of(question: Question, step: Step, stage: Stage) -> str | None:
    """The id of the player who answers, or None for the GM. Whoever acts for a character rolls its dice."""
    if step.secret or question.by is None:
        return None
    if question.by == step.by:
        return None if step.person_id == stage.campaign.gm_id else step.person_id
    return stage.players.get(question.by)


@dataclass(frozen=True)
class Hurry:
    """A member has the server answer: a player's dice, or all that waits for the GM, or for everyone."""

    member: Member
    everyone: bool = False

    def covers(self, question: Question, player: str | None) -> bool:
        if self.member.is_gm:
            return self.everyone or player is None
        return player == self.member.person.pk and isinstance(question, Roll)

    def note_on(self, step: Step, player: str | None) -> None:
        """An overruled player is logged. One's own dice stay the server's, whoever is asked in between."""
        if self.member.is_gm and player is not None:
            step.overrides = FOR_A_PLAYER
        elif self.member.person.pk not in step.rolled_for:
            step.rolled_for.append(self.member.person.pk)


@dataclass
class Asking:
    step: Step
    stage: Stage
    hurry: Hurry | None = None

    def __call__(self, question: Question) -> Answer | None:
        player = asked_of(question, self.step, self.stage)
        if self._needs_a_person(question, player):
            if not (self.hurry and self.hurry.covers(question, player)):
                return None
            self.hurry.note_on(self.step, player)
        return SERVER(question)

    def _needs_a_person(self, question: Question, player: str | None) -> bool:
        if isinstance(question, Choice):
            figure = self.stage.world.characters.get(question.by or "")
            return figure is None or player is not None or (figure.known and not self.step.secret)
        if question.called and player not in {None, self.step.person_id}:
            return True
        roller = self._person(player or self.stage.campaign.gm_id)
        if roller.pk in self.step.rolled_for:
            return False
        if player is not None:
            return roller.types_dice and self.stage.campaign.allows_typed_dice
        return roller.types_foes_dice or (roller.types_dice and question.by in {None, self.step.by})

    def _person(self, id_: str) -> Person:
        return self.step.person if self.step.person and id_ == self.step.person_id else self._people[id_]

    @cached_property
    def _people(self) -> dict[str, Person]:
        return Person.objects.in_bulk([self.stage.campaign.gm_id, *filter(None, self.stage.players.values())])
