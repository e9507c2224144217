"""Tokens set down on a map, and moved."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import product

from campaigns.access import Member
from campaigns.locking import locked
from characters.models import Character
from combat.maps.cover import Square, covered
from combat.maps.viewers import notify_viewers
from combat.models import Map
from referee import gate
from referee.viewpoint import Viewpoint
from rules.core.errors import Refused
from rules.core.protocols.ground import Place, bearing, eighths_off, squares_between
from rules.core.storage import codec
from rules.core.world import PLAYERS, AnyWorld, Encounter, Figure, Spot

_EAST, _WEST = 2, 6


def arriving(map_: Map, standing: Mapping[str, Spot], figures: Collection[Figure]) -> dict[str, Spot]:
    """Spots for those who have none: as prepared, or else the party to the west and the rest to the east."""
    standing = {id_: spot for id_, spot in standing.items() if is_on(map_, spot)}
    prepared = codec.load(dict[str, Spot], map_.opening)
    new = [figure for figure in figures if figure.id not in standing]
    found = {each.id: spot for each in new if (spot := prepared.get(each.id)) and is_on(map_, spot)}
    taken = {(spot.x, spot.y) for spot in (standing | found).values()}
    # The hidden come last, or they would leave gaps in the line.
    for figure in sorted(new, key=lambda each: each.hidden):
        ours = figure.side == PLAYERS
        free = (square for square in _places(map_, west=ours) if square not in taken)
        if figure.id not in found and (square := next(free, None)):
            taken.add(square)
            found[figure.id] = Spot(*square, _EAST if ours else _WEST)
    return found


def entrance(map_: Map, standing: Mapping[str, Spot], rows: Collection[Character]) -> Place:
    """Where newcomers will stand. Foes under cover are hidden first, so that nothing announces them."""
    spots, unseen = arriving(map_, standing, [row.figure for row in rows]), covered(map_)
    for row in rows:
        if (spot := spots.get(row.pk)) and (spot.x, spot.y) in unseen and row.figure.side != PLAYERS:
            row.figure = replace(row.figure, hidden=True)
            row.save(update_fields=["state"])
    return Place(spots=spots)


def is_on(map_: Map, spot: Spot) -> bool:
    return 0 <= spot.x < map_.columns and 0 <= spot.y < map_.rows


def set_out(member: Member, map_: Map) -> None:
    """Give a token to everyone in the running fight who has none."""
    with locked(member.campaign):
        world = Viewpoint(member).world
        if world.encounter is None or world.encounter.key != map_.encounter_id:
            return
        if new := arriving(map_, world.encounter.spots, [world[id_] for id_ in world.encounter.members]):
            foes = [id_ for id_ in new if world[id_].side != PLAYERS]
            new |= _closed_up(map_, world.encounter, foes, {**world.encounter.spots, **new})
            gate.act(
                member, Place(spots=new, hidden=_hidden_by(map_, world, new)), label="Set out the tokens"
            )


def move(member: Member, map_: Map, id_: str, to: Spot, *, freely: bool = False, token: str = "") -> None:
    """A fighter whose turn it is walks, and pays for it. The GM moves anyone else for nothing."""
    with locked(member.campaign):
        map_.refresh_from_db()
        view = Viewpoint(member)
        world, order = view.world, view.order
        if order is None or world.encounter is None or world.encounter.key != map_.encounter_id:
            raise Refused("That encounter is not running.")
        if id_ not in view.own:
            raise Refused("That token is not yours to move.")
        hidden = _hidden_by(map_, world, {id_: to})
        if id_ in order.acting and not (freely and member.is_gm):
            walk = member.campaign.rules.ground.walk(by=id_, to=to, hidden=hidden)
            gate.act(member, walk, token=token, label="Move")
        elif member.is_gm:
            gate.act(member, Place(spots={id_: to}, hidden=hidden), token=token, label="Move a token")
        else:
            raise Refused(f"It is not {world[id_].name}'s turn.")


def move_beforehand(member: Member, map_: Map, rows: Collection[Character], id_: str, to: Spot) -> None:
    """The others are written down too, or the line would close up behind the one who moves."""
    with locked(member.campaign):
        map_.refresh_from_db()
        spots = arriving(map_, {}, [row.figure for row in rows])
        if id_ not in spots:
            raise Refused("That token is no longer there.")
        map_.opening |= codec.dump(spots | {id_: to}, dict[str, Spot])
        map_.save(update_fields=["opening"])
        notify_viewers(member, map_)


def _closed_up(map_: Map, fight: Encounter, foes: list[str], spots: Mapping[str, Spot]) -> dict[str, Spot]:
    """New spots for the foes who were trading blows: in front of their opponents, and facing them."""
    moved: dict[str, Spot] = {}
    for id_ in foes:
        if opponents := [spots[each] for each in fight.in_melee_with(id_) if each in spots]:
            taken = {(spot.x, spot.y) for other, spot in {**spots, **moved}.items() if other != id_}
            free = (Spot(*square) for square in _places(map_, west=False) if square not in taken)
            to = min(free, key=partial(_aloofness, opponents), default=spots[id_])
            moved[id_] = replace(to, facing=bearing(to, opponents[0]))
    return moved


def _aloofness(opponents: list[Spot], spot: Spot) -> tuple[int, int]:
    farthest = max(squares_between(each, spot) for each in opponents)
    return farthest, sum(eighths_off(each, spot) for each in opponents)


def _hidden_by(map_: Map, world: AnyWorld, moves: Mapping[str, Spot]) -> dict[str, bool]:
    """Which foes these moves take under cover, and which out of it."""
    squares, hidden = covered(map_), {}
    spots = world.encounter.spots if world.encounter else {}
    for id_, to in moves.items():
        was = (start := spots.get(id_)) is not None and (start.x, start.y) in squares
        now = (to.x, to.y) in squares
        if world[id_].side != PLAYERS and was != now and world[id_].hidden != now:
            hidden[id_] = now
    return hidden


def _places(map_: Map, *, west: bool) -> Iterator[Square]:
    column = map_.columns // 4 if west else map_.columns - 1 - map_.columns // 4
    columns = sorted(range(map_.columns), key=lambda x: abs(x - column))
    rows = sorted(range(map_.rows), key=lambda y: abs(y - map_.rows // 2))
    return product(columns, rows)
