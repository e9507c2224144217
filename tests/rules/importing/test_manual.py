"""The manual's examples do what it says."""

import json
import re
from dataclasses import fields
from pathlib import Path

import pytest

from rules.registry import RULESETS
from rules.scenario import play, read_scenario
from tests.rules.importing.reading import one, ratings

DOCS = Path(__file__).parents[3] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def examples(name):
    return re.findall(r"```\w+\n(.*?)```", page(name), re.DOTALL)


def test_the_character_files():
    nell, ray = (one(example).character for example in examples("formats.md")[1:])

    assert (nell.max_hit_points, ratings(nell)["Fast Talk"], ratings(nell)["Photography"]) == (12, 55, 49)
    assert (ray.skills["Pistol"], ray.weapons["snub-nose"].capacity) == (60, 6)


def test_the_scenario():
    check, *harm = (step.result for step in play(read_scenario(json.loads(examples("scenarios.md")[0]))))

    assert (check["chance"], check["outcome"]) == (40, "failure")
    assert [step["characters"]["thug"]["hit_points"] for step in harm] == [10, 14]


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_each_listed_step_has_its_fields(ruleset):
    table = page("scenarios.md").split(f"## {ruleset.name} steps")[1].split("| Step |")[1].split("\n\n")[0]
    rows = [[re.findall(r"`(.+?)`", cell) for cell in line.split("|")] for line in table.splitlines()[2:]]

    assert rows
    for _, steps, listed, *_ in rows:
        for step in steps:
            assert set(listed) <= {each.name for each in fields(ruleset.actions[step])}, step


def test_the_stat_block_and_the_spreadsheet():
    otto, porter = (one(example).character for example in examples("importing.md"))

    assert (ratings(otto)["Mechanical Repair"], otto.weapons["Shovel"].damage) == (55, "1D6")
    assert ratings(porter) == {"Spot Hidden": 45, "Blackjack": 55}


def test_the_daredevils_stat_block():
    arrival = one(examples("daredevils.md")[0])

    assert (arrival.character.armor_class, arrival.warnings) == (3, ())
    assert arrival.character.skills == {"Knife": 45, "Pistol": 35, "Driving": 30, "Criminal Subculture": 40}
