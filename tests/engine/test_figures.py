"""Foes, conditions and initiative."""

import pytest

from support import players
from support.own_games import counter, over, put, question, ranks, said, start, values
from tallybox_engine.ask import Ask, Refused
from tallybox_engine.games.own.pieces import Breed

POISON, STUN = 0, 1


def add(session, kind, count, *health):
    id = [one.id for one in session.table.all(Breed) if one.name == kind] or [0]
    health = health or [question(session, "foes", id[0]).dials[1].start]
    return said(session.play("foes", Ask([id[0], count, *health])))


def table(session):
    return ", ".join(
        area.mark
        + said([area.title])
        + f" {''.join(mark for mark, _ in area.counters[0].states)}:{area.counters[0].value}"
        for area in session.game.areas(session.table)
    ).replace("Player ", "P")


def condition(session, area, *answers):
    return said(players.play(session, "condition", *answers, focus=counter(session, area).id))


def turn(session):
    return said(players.play(session, "turn"))


def test_foes_come_numbered_and_a_fallen_ones_number_is_used_again():
    session = start("dungeon", 1)
    assert add(session, "Goblin", 3) == "3 foes come: Goblin, health 5"
    assert said(put(session, 2, 0, 0)) == "Goblin 2 -5, now 0; Goblin 2 is defeated"
    add(session, "Goblin", 2, 7)
    assert table(session) == "P1 :10, Goblin 1 :5, Goblin 2 :7, Goblin 3 :5, Goblin 4 :7"
    players.play(session, "dismiss", focus=counter(session, 3).id)
    assert table(session) == "P1 :10, Goblin 1 :5, Goblin 2 :7, Goblin 4 :7"
    players.play(session, "dismiss", 0)
    assert table(session) == "P1 :10" and not over(session)


def test_kinds_are_made_at_the_table_and_sixteen_foes_are_the_most():
    session = start("boss-fight", 3)
    add(session, "", 1, 9), add(session, "", 14, 2)
    assert table(session).startswith("P1 :10, P2 :10, P3 :10, Boss :45, Threat :1, A 1 :9, B 1 :2")
    assert question(session, "foes", 0).dials[0].high == 1
    add(session, "B", 1)
    with pytest.raises(Refused, match="most-foes"):
        add(session, "", 1)
    put(session, 5, 0, 0), add(session, "", 1, 4)
    assert "Threat :1, A 1 :4, B 1 :2" in table(session)


def test_conditions_turn_over_or_stack():
    session = start("dungeon", 1)
    add(session, "Orc", 1)
    assert condition(session, 1, STUN) == "Orc 1 gets Stun"
    assert condition(session, 1, POISON, 3) == "Orc 1 gets Poison 3"
    condition(session, 0, STUN)
    assert table(session) == "P1 S:10, Orc 1 3PS:12"
    assert condition(session, 0) == "Player 1 is rid of Stun"


def test_conditions_that_start_alike_have_two_letters():
    session = start('counter = {name = "A"}\ncondition = [{name = "Poison"}, {name = "Prone"}]', 1)
    condition(session, 0, 1)
    assert table(session) == "P1 Pr:0"


def test_the_turn_follows_initiative_and_poison_bites_as_it_begins():
    session = start("dungeon")
    add(session, "Goblin", 2), add(session, "Orc", 1)
    condition(session, 0, POISON, 2), condition(session, 3, POISON, 5)
    players.play(session, "initiative", 12, 3, 12, 20)
    assert table(session) == "▶Orc 1 :12, P1 2P:10, Goblin 1 :5, Goblin 2 5P:5, P2 :10"
    assert turn(session) == "Round 1: Player 1's turn; Player 1 Health -2, now 8"
    assert turn(session).startswith("Goblin 2 is defeated; Round 1: Goblin's turn")
    put(session, 0, 0, 0), put(session, 4, 0, 0)
    assert turn(session).startswith("Round 2: Player 1's turn")


def test_foes_who_join_a_fight_take_their_place_and_the_turn_stays():
    session = start("dungeon", 1)
    add(session, "Goblin", 1)
    players.play(session, "initiative", 9, 5), add(session, "Wolf", 1)
    players.play(session, "initiative", 7)
    assert table(session) == "▶P1 :10, Wolf 1 :8, Goblin 1 :5"
    assert said(players.play(session, "initiative", 1, 3, 2)) == "Round 2: Goblin's turn"


def test_the_lowest_can_act_first_and_turns_need_no_numbers():
    session = start('initiative = "lowest"\ncounter = {name = "Gold", gain = 1}')
    assert turn(session).startswith("Round 1: Player 1's turn")
    players.play(session, "initiative", 40, 15)
    assert table(session) == "▶P2 :1, P1 :1"


@pytest.mark.parametrize(("turns", "moves"), [("true", ["turn"] * 2), ("false", ["round"])])
def test_without_initiative_foes_suffer_as_each_round_begins(turns, moves):
    session = start(
        f'turns = {turns}\nfoes = true\ncounter = {{name = "Wounds", lose_at = 9}}\n'
        'condition = {name = "Fire"}\n'
        'move = {name = "Burn", amount = 2, add = "Wounds", per = "Fire", each_turn = true}'
    )
    add(session, "", 1), condition(session, 0), condition(session, 2)
    for move in moves:
        players.play(session, move)
    assert values(session) == [[2], [0], [3]]


def test_a_foe_is_attacked_and_takes_any_amount_like_anybody():
    session = start('foes = true\nturns = true\ncounter = {name = "Life", start = 9}\ncombat = {}')
    add(session, "", 1, 90)
    players.play(session, "combat", 7, 2, focus=counter(session, 2).id)
    players.play(session, "add", -30, focus=counter(session, 2).id)
    assert values(session) == [[9], [9], [55]]


def test_the_players_beat_the_boss_together_although_one_has_fallen():
    session = start("boss-fight")
    put(session, 0, 0, 0)
    assert not over(session)
    put(session, 2, 0, 0)
    assert over(session) and ranks(session) == [1, 1]


def test_heroes_who_end_the_dungeon_standing_have_likely_won():
    session = start("dungeon")
    put(session, 0, 0, 0)
    assert ranks(session) == [1, 1]
    session.undo(), put(session, 1, 0, 0)
    assert over(session) and ranks(session) == [0, 0]
