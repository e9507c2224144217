"""An offer's own fields go by their names, so the names that the referee reads begin with an underscore."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_GET, require_POST
from django_htmx.http import trigger_client_event

from campaigns.access import Member, as_gm, as_member
from campaigns.limits import ROLLING
from referee import gate
from referee.entries import readable_steps
from referee.offered import Offered
from referee.replies import done, refused, telling_refusals
from referee.sitting import counted
from referee.viewpoint import Viewpoint, if_anything_waits
from rules.core.errors import BadInput, Refused

_GONE = "That cannot be done now: play has moved on."


@require_GET
def offer(request: HttpRequest, campaign_id: str) -> HttpResponse:
    offered = _offered(as_member(request, campaign_id), request.GET)
    return render(request, "referee/offer_dialog.html", {"offer": offered}) if offered else refused(_GONE)


@require_GET
def preview(request: HttpRequest, campaign_id: str) -> HttpResponse:
    offered = _offered(as_member(request, campaign_id), request.GET)
    return render(request, "referee/outlook.html", {"offer": offered})


@require_POST
@ROLLING
def take(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member, given = as_member(request, campaign_id), request.POST
    try:
        step = gate.take(
            member,
            given.get("_by") or None,
            given.get("_offer", ""),
            given,
            token=given.get("_token", ""),
            secret="_secret" in given,
            waived="_waive" in given,
        )
    except (Refused, BadInput) as refusal:
        if (offered := _offered(member, given)) is None:
            return refused(str(refusal))
        offered.outlook = replace(offered.outlook, refusal=str(refusal))
        context = {"offer": offered, "form_id": given.get("_form"), "secret": "_secret" in given}
        template = "referee/offer_form.html" if "_form" in given else "referee/offer_dialog.html"
        return render(request, template, context, status=422)
    return done(member, step)


@require_GET
def outcome(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """For a page whose post went unanswered: the answer that it missed, or 202 if the post never came."""
    member, given = as_member(request, campaign_id), request.GET
    if question := given.get("question"):
        came = all(each.key != question for each in Viewpoint(member).questions)
        step = readable_steps(member).filter(key=given.get("step", "")).first()
    else:
        came = (step := counted(member, given.get("_token", ""))) is not None
    return done(member, step) if came else HttpResponse(status=202)


@require_GET
def tray(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member = as_member(request, campaign_id)
    return render(request, "referee/tray.html", {"member": member, "view": if_anything_waits(member)})


@require_POST
@ROLLING
@telling_refusals
def answer(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member, key = as_member(request, campaign_id), request.POST.get("question", "")
    typed = request.POST.get("typed", "").strip()
    given = None if "server" in request.POST else request.POST.get("choice", typed)
    try:
        return done(member, gate.answer(member, key, given))
    except BadInput as error:
        question = next((each for each in Viewpoint(member).questions if each.key == key), None)
        if question is None:
            raise
        context = {"member": member, "question": question, "typed": typed, "error": error}
        return render(request, "referee/question.html", context, status=422)


@require_POST
@ROLLING
def settle(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member = as_member(request, campaign_id)
    gate.settle(member, everyone="everyone" in request.POST)
    return done(member)


@require_POST
@ROLLING
@telling_refusals
def undo(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member = as_member(request, campaign_id)
    gate.undo(member, request.POST.get("step", ""), token=request.POST.get("_token", ""))
    return done(member)


@require_POST
@ROLLING
@telling_refusals
def redo(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    gate.redo(member, request.POST.get("step", ""), token=request.POST.get("_token", ""))
    return done(member)


@require_POST
@telling_refusals
def reveal(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    gate.reveal(member, request.POST.get("step", ""))
    return done(member)


@require_POST
@ROLLING
@telling_refusals
def say(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member, given = as_member(request, campaign_id), request.POST
    text, plea = given.get("text", ""), given.get("plea", "")
    gate.say(member, text, token=given.get("_token", ""), whisper="whisper" in given, plea=plea)
    response = done(member)
    return trigger_client_event(response, "toast", {"text": "The GM has been asked."}) if plea else response


def _offered(member: Member, given: QueryDict) -> Offered | None:
    by = given.get("_by") or None
    return Viewpoint.to_act_for(member, by).offer(
        by, given.get("_offer", ""), given, waived="_waive" in given
    )
