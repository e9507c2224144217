"""Undo and redo put back the values that a step changed, and touch nothing else."""

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.access import Member
from referee.agenda import Agenda
from referee.models import Step
from referee.sitting import counted, new_step, sitting
from referee.stage import Stage, characters_in
from rules.core.errors import Refused
from rules.core.storage.changes import Change, Conflict, backwards
from rules.core.storage.formats import FORMAT


def to_undo(member: Member) -> Step | None:
    """The GM's is the last step of all; a player's is their own last."""
    steps = _actions(member).filter(undone_at=None)
    return (steps if member.is_gm else steps.filter(person=member.person.pk)).last()


def left_to_the_gm(member: Member, step: Step, stage: Stage) -> bool:
    """Once a die has fallen, or play has built on the step. Secret play alone changes no player's button."""
    if step.dice_fell:
        return True
    heard_since = _actions(member).filter(pk__gt=step.pk, undone_at=None, public=True)
    return heard_since.exists() and not stage.could_apply(backwards(step.changes))


def to_redo(member: Member) -> Step | None:
    """The step undone last, unless play has gone on since."""
    if not member.is_gm:
        return None
    step = member.campaign.steps.filter(undone_at__isnull=False).order_by("undone_at").last()
    if step is None or step.undone_at is None:
        return None
    latest = _actions(member).values_list("created_at", flat=True).last()
    return step if latest and latest <= step.undone_at else None


def undo(member: Member, step_key: str = "", *, token: str = "") -> Step:
    with sitting(member.campaign) as agenda:
        if entry := counted(member, token):
            return entry
        last = to_undo(member)
        found = _actions(member).filter(key=step_key, undone_at=None).first() if step_key else last
        if found is None or (not member.is_gm and found != last):
            raise Refused("There is nothing there to undo.")
        if found.dice_fell and not member.is_gm:
            raise Refused("A die has fallen, so only the GM can take this back.")
        step = agenda.shared(found)
        step.undone_at = timezone.now()
        agenda.set_aside(step)
        return _turn(member, agenda, step, backwards(step.changes), Step.Kind.UNDO, token)


def redo(member: Member, step_key: str = "", *, token: str = "") -> Step:
    with sitting(member.campaign) as agenda:
        if entry := counted(member, token):
            return entry
        step = to_redo(member)
        if step is None or step_key not in {"", step.key}:
            raise Refused("There is nothing to redo.")
        step.undone_at = None
        return _turn(member, agenda, step, step.changes, Step.Kind.REDO, token)


def _actions(member: Member) -> QuerySet[Step]:
    return member.campaign.steps.filter(kind=Step.Kind.ACTION)


def _turn(
    member: Member, agenda: Agenda, step: Step, made: list[Change], kind: Step.Kind, token: str
) -> Step:
    if step.format != FORMAT:
        raise Refused("That step is from before an upgrade. Set the values by hand instead.")
    try:
        agenda.stage.apply(made)
    except Conflict as conflict:
        what = _describe(conflict, agenda.stage) if member.is_gm else "what it did"
        raise Refused(
            f"Something later has changed {what}. Undo that first, or set the value by hand."
        ) from None
    agenda.cancel(characters_in(made), "a step that it followed from was taken back or brought back.")
    if kind == Step.Kind.REDO:
        agenda.take_up(step)
    entry = new_step(member, agenda.stage, token, kind=kind, public=step.public and not step.secret)
    entry.text = headline(step, gm=not entry.public and member.is_gm)
    agenda.touch(step)
    agenda.touch(entry)
    agenda.run()
    return entry


def headline(step: Step, *, gm: bool) -> str:
    """Its first sentence, and the fall in which it ended."""
    if not (sentences := [line for line in step.lines(gm=gm) if not line.detail]):
        return step.text if gm or not step.public else ""
    falls = [line for line in sentences[1:] if line.mark == "grave"]
    return " … ".join(line.text for line in (sentences[0], *falls[-1:]))


def _describe(conflict: Conflict, stage: Stage) -> str:
    place, name, *rest = conflict.path
    if place != "characters":
        return f"the {name.replace('_', ' ')}"
    if name not in stage.world.characters:
        return "who is in the campaign"
    return f"{stage.world[name].name}'s {' '.join(rest[-2:]).replace('_', ' ')}"
