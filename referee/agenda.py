"""The actions of a campaign that are yet to finish, and the one loop that plays them."""

from collections.abc import Collection, Sequence
from importlib.metadata import version

from django.db.models import QuerySet

from campaigns.models import Campaign
from referee.asking import Asking, Hurry
from referee.models import Pending, Step
from referee.passages import Passage, passage
from referee.stage import Stage
from rules.core.actions import AnyAction
from rules.core.errors import BadInput, Refused
from rules.core.events import Audience, Event
from rules.core.questions import Answer, Waiting
from rules.core.storage import codec
from rules.core.storage.changes import Conflict
from rules.core.storage.formats import FORMAT
from rules.core.table import Table
from rules.core.world import AnyWorld

RELEASE = f"{version('brpdg')}/{FORMAT}"


def pending_in(campaign: Campaign) -> QuerySet[Pending]:
    """An undone step's actions are kept but lie still, so that redo brings back the same dice."""
    return Pending.objects.filter(campaign=campaign, step__undone_at=None).select_related("step")


class Agenda:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.items = list(pending_in(stage.campaign))
        self.touched: list[Step] = []
        """The steps that have changed since the agenda was read."""
        self._stored = {item.pk for item in self.items}
        self._actions: dict[str, AnyAction] = {}
        self._steps: dict[str, Step] = {}
        for item in self.items:
            item.step = self.shared(item.step)

    def shared(self, step: Step) -> Step:
        """The one object by which a step is changed, however many of its actions wait."""
        return self._steps.setdefault(step.key, step)

    def add(
        self, step: Step, actions: Sequence[AnyAction], *, first: bool = False, waived: bool = False
    ) -> None:
        self.items += self._items(step, actions, first=first, waived=waived)
        self.touch(step)

    def answer(self, item: Pending, answer: Answer) -> None:
        item.answers.append(codec.dump(answer))
        item.question = None

    def run(self, hurry: Hurry | None = None) -> None:
        """Play each action whose characters no earlier one holds. A new step's own refusal is raised.

        A hurry reaches only the steps that are asking now, and not those in line, whom nobody has yet asked.
        """
        hurried = {item.step.key for item in self.items if item.question} if hurry else set()
        held: set[str] = set()
        at = 0
        while at < len(self.items):
            item = self.items[at]
            holds = self._action(item).holds()
            its_hurry = hurry if item.step.key in hurried else None
            ready = held.isdisjoint(holds) and (item.question is None or its_hurry is not None)
            if ready and (follow_ups := self._play(item, its_hurry)) is not None:
                self.items[at : at + 1] = follow_ups
            else:
                held |= holds
                at += 1

    def holds(self, id_: str) -> bool:
        return any(id_ in self._action(item).holds() for item in self.items)

    def is_in_the_middle(self, id_: str) -> bool:
        """Whether a character is held by a step of their own, behind which another would be a second tap."""
        return any(item.step.by == id_ and id_ in self._action(item).holds() for item in self.items)

    def cancel(self, ids: Collection[str], why: str) -> None:
        """Drop the begun actions that hold any of these characters."""
        for item in [each for each in self.items if each.began_from]:
            if not self._action(item).holds().isdisjoint(ids):
                self.items.remove(item)
                self._note(item.step, f"What was waiting is cancelled: {why}")

    def set_aside(self, step: Step) -> None:
        """Stop playing an undone step's actions, but keep their rows."""
        self._stored -= {item.pk for item in self.items if item.step is step}
        self.items = [item for item in self.items if item.step is not step]

    def take_up(self, step: Step) -> None:
        for item in step.pending.filter(release=RELEASE):
            item.step = step
            self.items.append(item)
            self._stored.add(item.pk)

    def touch(self, step: Step) -> None:
        if not any(step is each for each in self.touched):
            self.touched.append(step)

    def save(self) -> None:
        self.stage.save()
        for step in self.touched:
            step.save()
        if finished := self._stored - {item.pk for item in self.items}:
            Pending.objects.filter(pk__in=finished).delete()
        for position, item in enumerate(self.items):
            item.position = position
            item.action = self.stage.rules.write_action(self._action(item))
            item.save(force_insert=item.pk not in self._stored)

    def _items(self, step: Step, actions: Sequence[AnyAction], **flags: bool) -> list[Pending]:
        items = [Pending(step=step, campaign=self.stage.campaign, release=RELEASE, **flags) for _ in actions]
        self._actions |= {item.pk: action for item, action in zip(items, actions, strict=True)}
        return items

    def _action(self, item: Pending) -> AnyAction:
        if item.pk not in self._actions:
            self._actions[item.pk] = self.stage.rules.read_action(item.action)
        return self._actions[item.pk]

    def _play(self, item: Pending, hurry: Hurry | None) -> list[Pending] | None:
        """Its follow-ups once it has finished, or None while it waits."""
        step, action = item.step, self._action(item)
        self.stage.call_on(action.needs())
        self.touch(step)
        before = self.stage.thaw(item.began_from) if item.began_from else self.stage.world
        earlier = [codec.load(Answer, each) for each in item.answers]
        table = Table(Asking(step, self.stage, hurry), earlier, waived=item.waived, secret=step.secret)
        try:
            if item.in_line and step.by and before.encounter and before.clock != step.clock:
                raise Refused("The round ended first.")
            after = action.perform(table, before)
            self._commit(step, table, before, after)
        except Waiting as waiting:
            item.began_from = item.began_from or self.stage.freeze(before)
            item.answers = [codec.dump(each) for each in waiting.answers]
            item.question = codec.dump(waiting.question)
            item.so_far = codec.dump(passage(table.events, before, before))
            step.dice_fell |= any(not each.choice for each in waiting.answers)
            return None
        except Conflict:
            # Play has moved on beneath it, so the same answers are played against the present.
            item.began_from, item.answers = "", [codec.dump(each) for each in table.answers]
            return self._play(item, hurry)
        except (Refused, BadInput) as refusal:
            if item.first and step.pk is None:
                raise
            if item.first or item.answers:
                self._note(step, f"This could not be done after all: {refusal}")
            return []
        return self._items(step, table.follow_ups)

    def _commit(self, step: Step, table: Table, before: AnyWorld, after: AnyWorld) -> None:
        made = self.stage.changes(before, after)
        if before is self.stage.world:
            self.stage.world = after
        else:
            self.stage.apply(made)
        step.add_changes(made)
        if encounter := after.encounter or before.encounter:
            step.encounter = encounter.key
        if table.events:
            step.add_passage(passage(table.events, before, after))
        if table.result:
            step.reports.append(codec.dump(table.result))
        step.held_back += [self.stage.rules.write_action(each) for each in table.held_back]
        step.dice_fell |= any(not each.choice for each in table.answers)

    def _note(self, step: Step, text: str) -> None:
        heard = step.public or step.person_id != self.stage.campaign.gm_id
        step.add_passage(Passage({}, (Event(text, audience=Audience.TABLE if heard else Audience.GM),)))
        self.touch(step)
