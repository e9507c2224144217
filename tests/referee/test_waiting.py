from dataclasses import replace

import pytest
from django.core.management import call_command

from characters.models import Character
from characters.signals import edited, leaving
from referee import gate
from referee.models import Pending
from referee.viewpoint import Viewpoint
from rules.core.errors import BadInput, Refused
from tests.referee.conftest import figure, heard, types_dice


def asked(viewer):
    return [question for question in Viewpoint(viewer).questions if question.mine]


def answer(viewer, given):
    return gate.answer(viewer, asked(viewer)[0].key, given)


def fell(group):
    """Ada takes 11 of her 10 hit points, so Ann must choose her dying multiplier."""
    return group.act("damage", target=group.ada, amount=11, multiplier=0)


def edit(id_, person, **changes):
    row = Character.objects.get(pk=id_)
    row.figure = replace(row.figure, **changes)
    row.save()
    edited.send(Character, character=row, person=person, text="The story was edited.")


@pytest.fixture
def typing(group, rig):
    types_dice(group.ann)
    rig(defence=[100])
    group.shoot()
    return group


def test_real_dice_are_asked_for_one_roll_at_a_time(typing):
    assert asked(typing.ann)[0].dice == "1D100"
    answer(typing.ann, "40")
    assert (asked(typing.ann)[0].dice, figure(typing.thug).hit_points) == ("1D10", 10)
    answer(typing.ann, "7")
    assert (asked(typing.ann), figure(typing.thug).hit_points) == ([], 3)
    assert Viewpoint(typing.ben).log()[0].typed


def test_a_stale_answer_changes_nothing(typing):
    key = asked(typing.ann)[0].key
    gate.answer(typing.ann, key, "40")
    assert gate.answer(typing.ann, key, "7") is None
    assert asked(typing.ann)[0].dice == "1D10"


def test_another_player_learns_only_whom_the_table_waits_for(typing):
    (question,) = Viewpoint(typing.ben).questions
    assert (question.character, question.label, question.may_answer) == ("Ada", "", False)
    assert gate.answer(typing.ben, asked(typing.ann)[0].key, "40") is None


def test_the_gm_can_answer_for_anyone_and_it_is_logged(typing):
    step = gate.answer(typing.gm, asked(typing.ann)[0].key, "99")
    assert (step.overrides, asked(typing.ann)) == ("answered by the GM", [])


def test_the_gm_can_have_the_server_answer_everything(typing, rig):
    rig(check=[40], damage=[2], defence=[100])
    gate.settle(typing.gm, everyone=True)
    assert (Pending.objects.count(), figure(typing.thug).hit_points) == (0, 8)


def test_answering_for_everyone_overrules_no_one_where_the_die_was_the_gms(group, rig):
    group.gm.person.types_dice = True
    group.gm.person.save()
    step = group.shoot(group.gm)
    assert [each.mine for each in Viewpoint(group.gm).questions] == [True]
    rig(check=[99])
    gate.settle(group.gm, everyone=True)
    step.refresh_from_db()
    assert (step.overrides, Pending.objects.count()) == ("", 0)


def test_a_player_can_have_the_rest_of_their_dice_rolled(typing, rig):
    answer(typing.ann, "40")
    rig(damage=[2], defence=[100])
    gate.settle(typing.ann)
    assert (Pending.objects.count(), figure(typing.thug).hit_points) == (0, 8)


def test_rolling_the_rest_makes_none_of_a_players_choices(group):
    fell(group)
    gate.settle(group.ann, everyone=True)
    assert [len(each.options) for each in asked(group.ann)] == [5]


def test_answering_for_everyone_leaves_those_in_line_their_own_dice(typing, rig):
    types_dice(typing.ben)
    typing.act("set", target=typing.bea, what="Initiative", value=19)
    gate.take(typing.ben, typing.bea, "attack:pistol", {"target": typing.thug})
    (holdup,) = Viewpoint(typing.ben).holdups
    assert (holdup.label, holdup.behind, holdup.in_line) == ("Pistol", "Ada", True)
    rig(check=[99])
    gate.settle(typing.gm, everyone=True)
    assert ([each.dice for each in asked(typing.ben)], Viewpoint(typing.ben).holdups) == (["1D100"], [])


def test_a_gm_may_roll_the_foes_dice_too_and_the_player_hears_why_they_wait(group, rig):
    group.gm.person.types_foes_dice = True
    group.gm.person.save()
    rig(check=[40], damage=[9], defence=[100])
    group.shoot()
    assert [each.character for each in asked(group.gm)] == ["Thug"]
    assert [each.behind for each in Viewpoint(group.ann).holdups] == ["the GM"]
    assert (Viewpoint(group.ann).questions, Viewpoint(group.ben).holdups) == ([], [])


def test_a_gm_who_rolls_only_their_own_dice_is_not_asked_for_a_foes_wounds(group, rig):
    types_dice(group.gm)
    rig(check=[40], damage=[9], defence=[100])
    group.shoot()
    assert not Pending.objects.exists()


def test_the_gm_can_forbid_real_dice(typing):
    typing.ann.campaign.allows_typed_dice = False
    with pytest.raises(Refused, match="server roll"):
        answer(typing.ann, "1")


def test_a_waiting_action_keeps_the_switches_that_it_began_with(typing, campaign):
    campaign.house_rules = {"switches": {"passive_dodge_against_firearms": False}}
    campaign.save()
    typing.ann.campaign.refresh_from_db()
    answer(typing.ann, "55")  # A miss at 60 - 10, a hit at 60.
    assert asked(typing.ann) == []


def test_a_slow_player_holds_up_no_one_else(group, rig):
    fell(group)
    rig(check=[99])
    gate.take(group.gm, group.bea, "attack:pistol", {"target": group.thug})
    assert figure(group.bea).weapons["pistol"].loaded == 5
    assert len(asked(group.ann)) == 1


def test_an_action_on_a_held_character_queues(group):
    fell(group)
    group.act("damage", target=group.ada, amount=1)
    assert figure(group.ada).hit_points == -1
    answer(group.ann, None)
    assert figure(group.ada).hit_points == -2


def test_a_players_edit_is_kept_and_is_no_way_out_of_a_roll(group):
    fell(group)
    edit(group.ada, group.ann.person, story="Born at sea")
    answer(group.ann, None)
    assert figure(group.ada).story == "Born at sea"
    assert figure(group.ada).wounds.dying


def test_the_gms_edit_cancels_what_waits_and_says_so(typing):
    edit(typing.ada, typing.gm.person, story="Born at sea")
    assert asked(typing.ann) == []
    assert any("cancelled" in line for line in heard(typing.ann))


def test_a_fighter_cannot_be_deleted_from_under_the_fight(group):
    with pytest.raises(BadInput, match="Ada is in an encounter"):
        leaving.send(Character, character=Character.objects.get(pk=group.ada))


def test_deleting_a_character_is_no_way_out_of_a_roll(group):
    group.act("end-fight")
    fell(group)
    with pytest.raises(BadInput, match="waits on Ada"):
        leaving.send(Character, character=Character.objects.get(pk=group.ada))


def test_an_upgrade_cancels_what_waits_and_says_so(typing):
    Pending.objects.update(release="0.1/1")
    call_command("migrate", verbosity=0)
    assert asked(typing.ann) == []
    assert "upgraded" in heard(typing.ann)[-1]


@pytest.mark.parametrize(
    ("rolled", "advice"),
    [
        ("1D10+2", "Type the die alone. The sum is done for you."),
        ("2D6+4", "Type each die, or all that 2D6+4 comes to."),
        ("1D6+1D4", ""),
        ("1D100", ""),
    ],
)
def test_a_roll_with_a_bonus_says_whether_to_add_it(group, rolled, advice):
    types_dice(group.ann)
    gate.take(group.ann, group.ada, "free-dice", {"expression": rolled})
    assert [each.how_to_type for each in Viewpoint(group.ann).questions] == [advice]
