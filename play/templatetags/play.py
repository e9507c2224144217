from django import template
from django.conf import settings

from play.demo import building
from play.demo.seats import seats_open_to
from referee.offered import Offered
from referee.viewpoint import Viewpoint
from rules.core.common.passing import A_WEEK_LATER
from rules.core.ledger import dollars
from rules.core.ruleset import Ruleset

register = template.Library()
register.filter("dollars", dollars)
register.simple_tag(seats_open_to, name="demo_seats")


@register.filter
def week_later(view: Viewpoint) -> Offered | None:
    return view.offer(None, A_WEEK_LATER)


@register.simple_tag
def demo_rulesets() -> list[Ruleset]:
    return building.rulesets() if settings.DEMO else []
