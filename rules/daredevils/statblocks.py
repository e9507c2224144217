"""A foe as our cards and encounter sheets print it, copied out as text."""

import re
from dataclasses import dataclass
from itertools import zip_longest

from rules.core.creation.entries import plain
from rules.core.errors import BadInput
from rules.core.names import fold
from rules.core.protocols.importing import limit_count
from rules.core.storage.codec import Json
from rules.daredevils.foes.making import CYLINDER
from rules.daredevils.numbers import ATTRIBUTES, MOST_SKILL
from rules.daredevils.sheets.brief import SHORT
from rules.daredevils.skills import listed
from rules.daredevils.switches import House
from rules.daredevils.weapons import WEAPONS

_A_BCS = 5
"""Points of a skill's score."""
_LABELS = {label.lower(): name for name in ATTRIBUTES for label in (name, SHORT.get(name, name))}
_LABEL = rf"\b(?:{'|'.join(_LABELS)})\b"
_SCORES = re.compile(rf"{_LABEL}(?:[\s·,;:|]{{1,9}}(?:{_LABEL}|[0-9]{{1,3}}\b)){{5,11}}", re.IGNORECASE)
_FURNITURE = re.compile(r"(option ?)*|all damage.*|.*brpdg · [0-9]+|[0-9 ]+", re.IGNORECASE)
_DERIVED = re.compile(r"(cda|drt|shock over|health ast|dead over):? [0-9]+( lethal)?", re.IGNORECASE)
_RATED = re.compile(r"(?:▸ ?)?(?P<name>.{1,80}?):? (?P<number>[0-9]{1,2})(/(?P<wda>[0-9]+))?")
_DICE = re.compile(r"[0-9]+d[0-9]+(\+[0-9]+)?( ?[×x] ?(?P<wdm>[0-9]{1,2}(\.[0-9]+)?))?", re.IGNORECASE)
_TRAIT = re.compile(
    r"bdg (?P<bdg>[0-9]{1,3})|up to (?P<shots>[0-9]{1,2}) shots|(?P<kind>lethal|subdual)", re.IGNORECASE
)


@dataclass(frozen=True)
class Block:
    name: str
    scores: str
    lines: list[str]


def blocks(text: str) -> list[Block]:
    """Each begins with the line, or the words, ahead of its attributes."""
    lines = (" ".join(line.split()) for line in plain(text).splitlines())
    text = "\n".join(filter(None, lines))
    runs = _SCORES.findall(text)
    limit_count(len(runs))
    between = [_worth_reading(each) for each in _SCORES.split(text)]
    names = [each.pop() if each else "Unnamed" for each in between[:-1]]
    return [Block(*each) for each in zip(names, runs, between[1:], strict=True)]


def read(block: Block, house: House) -> tuple[Json, list[str]]:
    """Its character file, and the parts that were not understood."""
    file: Json = {"attributes": _attributes(block.scores), "skills": {}, "weapons": {}}
    strays: list[str] = []
    for line in block.lines:
        parts = [part for each in re.split("[·,;]", line) if (part := each.strip())]
        if not _read_attack(parts, file, house):
            unread = [part for part in parts if not _read_figure(part, file, house)]
            strays += [line] if unread == parts else unread
    return file, strays


def _worth_reading(text: str) -> list[str]:
    lines = (line.strip(" ·,;:|") for line in text.splitlines())
    return [line for line in lines if not _FURNITURE.fullmatch(line)]


def _attributes(scores: str) -> dict[str, int]:
    """Each number may follow its label, or stand in a row beneath the labels."""
    names = [_LABELS.get(label.lower()) for label in re.findall(_LABEL, scores, re.IGNORECASE)]
    found = dict(zip_longest(names, re.findall("[0-9]+", scores)))
    if set(found) != set(ATTRIBUTES) or None in found.values():
        raise BadInput(f"It needs one number for each of {', '.join(ATTRIBUTES)}.")
    return {name: int(found[name]) for name in ATTRIBUTES}


def _score(rated: re.Match[str]) -> int | None:
    """None for a number that is too high to be a BCS."""
    score = int(rated["number"]) * _A_BCS
    return score if score <= MOST_SKILL else None


def _read_figure(part: str, file: Json, house: House) -> bool:
    if (rated := _RATED.fullmatch(part)) and fold(rated["name"]) in {"armor", "armour"}:
        file["armor_class"] = int(rated["number"])
    elif rated and listed(house, rated["name"]) and (score := _score(rated)) is not None:
        file["skills"][rated["name"]] = score
    else:
        return bool(_DERIVED.fullmatch(part))
    return True


def _read_attack(parts: list[str], file: Json, house: House) -> bool:
    """A name and BCS, the damage, then its traits. What is printed outweighs the weapon list."""
    if len(parts) < 2 or not (rated := _RATED.fullmatch(parts[0])) or (score := _score(rated)) is None:
        return False
    traits = [trait for part in parts[2:] if (trait := _TRAIT.fullmatch(part))]
    if not (damage := _DICE.fullmatch(parts[1])) or len(traits) < len(parts[2:]):
        return False
    weapon: Json = {"wdm": float(damage["wdm"])} if damage["wdm"] else {}
    for trait in traits:
        weapon |= {key: int(v) if v.isdecimal() else v.lower() for key, v in trait.groupdict().items() if v}
    if stock := house.find(WEAPONS, rated["name"]):
        skills = [skill for skill in (stock.skill, stock.second_skill) if skill]
    else:
        weapon |= {"skill": "Pistol", "loaded": CYLINDER} if "bdg" in weapon else {"skill": "Brawling"}
        skills = [weapon["skill"]]
    file["weapons"][stock.name if stock else rated["name"]] = weapon
    if rated["wda"] == "0":  # Only a skill gives a WDA, so this BCS is the Talent's.
        file["talents"] = {"Combative": int(rated["number"]) if house.switches.talent_is_bcs else score}
    else:
        file["skills"] = dict.fromkeys(skills, score) | file["skills"]
    return True
