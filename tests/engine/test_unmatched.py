import itertools

import pytest

from support import players
from tallybox_engine.ask import Refused
from tallybox_engine.games.unmatched import combat, roster
from tallybox_engine.games.unmatched.fighters import Fighter, Side, standing
from tallybox_engine.games.unmatched.turns import on_turn, turn_of
from tallybox_engine.seats import verdict, winners
from tallybox_engine.table import Tally
from tallybox_host.words.wordbook import words_for

say = words_for("unmatched").say


def duel(*heroes):
    return players.start("unmatched", "duel", *(heroes or ("medusa", "arthur")))


def fighter(session, name, nth=0):
    return [one for one in session.table.all(Fighter) if one.name == name][nth]


def attack(session, name, *answers):
    notes = players.play(session, "attack", *answers, focus=fighter(session, name).id)
    return " ".join(map(say, notes))


def set_health(session, name, health):
    players.set_counter(session, fighter(session, name), "health", health)


def healths(session):
    return [one.health for one in session.table.all(Fighter)]


def following(*setup):
    session = players.start("unmatched", *setup)
    players.play(session, "turns")
    return session


def turn(session):
    """Whose turn it is, and the actions that are gone."""
    table = session.table
    return table.get(Side, on_turn(table)).name, turn_of(table).gone


def act(session, by=1):
    now = turn_of(session.table)
    players.set_counter(session, now, "gone", now.gone + by)


def test_an_action_and_a_combat_make_a_turn():
    session = following()
    act(session)
    assert turn(session) == ("medusa", 1)
    attack(session, "arthur", 3, 2)
    assert turn(session) == ("arthur", 0)
    act(session, -1)
    assert turn(session) == ("medusa", 1)


def test_an_attack_on_the_side_whose_turn_it_is_moves_the_turn_on():
    session = following()
    attack(session, "medusa", 3, 2)
    assert turn(session) == ("arthur", 1)


def test_a_side_without_fighters_gets_no_turn():
    session = following("free3", "medusa", "arthur", "sinbad")
    set_health(session, "arthur", 0)
    act(session, 2)
    assert turn(session) == ("sinbad", 0)


@pytest.mark.parametrize(("actions", "winner"), [(1, "Medusa"), (2, "Medusa"), (3, "King Arthur")])
def test_with_both_heroes_down_the_side_that_acted_last_is_proposed(actions, winner):
    session = following()
    for _ in range(actions):
        act(session)
    set_health(session, "medusa", 0)
    set_health(session, "arthur", 0)
    assert say(players.play(session, "end")[0]) == f"Game over: {winner} wins"


def test_exhaustion_after_the_second_action_is_that_sides():
    session = following()
    act(session, 2)
    players.play(session, "exhaust", focus=turn_of(session.table).id)
    assert healths(session) == [14, 0, 18, 7] and turn(session) == ("arthur", 0)


def test_a_side_that_the_second_actions_effects_put_out_gets_no_turn():
    session = following("free3", "medusa", "arthur", "sinbad")
    act(session, 2)
    set_health(session, "arthur", 0)
    assert turn(session) == ("sinbad", 0)
    act(session)
    assert turn(session) == ("sinbad", 1)


@pytest.mark.parametrize(("actions", "left"), [(0, 15), (2, 17)])
def test_in_a_team_game_big_alice_is_the_likely_attacker_on_her_turn(actions, left):
    session = following("teams4", "alice", "big", "arthur", "medusa", "sinbad")
    for _ in range(actions):
        act(session)
    attack(session, "arthur")
    assert fighter(session, "arthur").health == left


def test_a_header_alone_restores_what_its_setup_recalled():
    header = dict(players.HEADER, recalled={"turns": True, "limits": {"medusa 0 0 16": 19}})
    session = players.start("unmatched", header=header)
    session.log.data = session.log.data.split(b"\n")[0] + b"\n"
    session = players.resumed(session)
    assert (turn(session), healths(session)) == (("medusa", 0), [19, 3, 18, 7])


def test_every_small_combat():
    for card, shield, health in itertools.product(range(10), [None, *range(10)], range(1, 12)):
        result = combat.fight(card, shield, health)
        through = sum(point >= (shield or 0) for point in range(card))
        assert result["damage"] == through
        assert result["health"] == len(range(through, health))
        assert (result["winner"] == "attacker") == (through > 0)


def test_damage_is_attack_less_defence():
    session = duel()
    assert "3 damage, 13 health left, attacker wins" in attack(session, "medusa", 5, 2)
    assert "defender wins" in attack(session, "medusa", 2, 5)
    assert "defender wins" in attack(session, "arthur", 4, 4)
    assert healths(session) == [13, 3, 18, 7]


def test_damage_to_a_harpy_spills_to_nobody():
    session = duel()
    attack(session, "harpy", 6, None)
    assert healths(session) == [16, 2, 18, 7]
    assert not session.game.decided(session.table)


@pytest.mark.parametrize(("shield", "left"), [(2, 13), (0, 11), (None, 10)])
def test_small_alice_adds_one_only_to_a_card(shield, left):
    session = duel("alice", "small", "arthur")
    attack(session, "alice", 3, shield)
    assert fighter(session, "alice").health == left


def test_big_alice_adds_two_and_her_sidekick_nothing():
    session = duel("alice", "big", "arthur")
    assert "3+2 (big Alice)" in attack(session, "arthur", fighter(session, "alice").id, 3, 2)
    attack(session, "arthur", 0, 3, 2)
    attack(session, "jabberwock", 3, 2)
    assert healths(session) == [13, 7, 14, 7]


def test_nobody_is_asked_who_attacks_when_alice_stands_alone():
    session = duel("alice", "big", "arthur")
    set_health(session, "jabberwock", 0)
    attack(session, "arthur", 3, 2)
    assert fighter(session, "arthur").health == 15


def test_health_is_capped_and_the_defeated_do_not_heal():
    session = duel()
    set_health(session, "merlin", 5)
    set_health(session, "merlin", 12)
    assert fighter(session, "merlin").health == 7
    set_health(session, "merlin", 0)
    with pytest.raises(Refused):
        set_health(session, "merlin", 3)
    players.play(session, "revive", 4)
    assert fighter(session, "merlin").health == 4


def test_undo_is_exact_after_overkill():
    session = duel()
    set_health(session, "merlin", 2)
    attack(session, "merlin", 9, None)
    session.undo()
    assert fighter(session, "merlin").health == 2


@pytest.mark.parametrize(("cards", "left"), [(1, 14), (3, 10)])
def test_exhaustion_costs_each_fighter_two_a_card_in_one_move(cards, left):
    session = duel()
    players.play(session, "exhaust", fighter(session, "medusa").side, cards)
    assert healths(session) == [left, 0, 18, 7]
    session.undo()
    assert healths(session) == [16, 3, 18, 7]


def test_elektras_first_fall_costs_neither_the_game_nor_her_turn():
    session = following("duel", "arthur", "elektra")
    set_health(session, "hand", 0)
    act(session)
    assert "returns next turn with 9" in attack(session, "elektra", 9, None)
    assert not session.game.decided(session.table)
    assert turn(session) == ("elektra", 0) and fighter(session, "elektra").health == 9
    set_health(session, "elektra", 0)
    assert session.game.decided(session.table)


def test_with_both_heroes_down_the_players_say_who_won():
    session = duel()
    set_health(session, "medusa", 0)
    set_health(session, "arthur", 0)
    players.play(session, "end", 2)
    assert say(verdict(session.table)) == "King Arthur wins"


def test_several_heroes_lose_with_the_last():
    session = duel("raptors", "arthur")
    for nth in range(3):
        assert not session.game.decided(session.table)
        players.set_counter(session, fighter(session, "raptor", nth), "health", 0)
    assert session.game.decided(session.table)


@pytest.mark.parametrize(("mode", "seats"), [("teams4", [2, 4]), ("teams3", [2, 3])])
def test_a_team_loses_with_its_second_hero(mode, seats):
    session = players.start("unmatched", mode, "medusa", "arthur", "sinbad", "bigfoot")
    set_health(session, "sinbad", 0)
    assert fighter(session, "porter") in standing(session.table)
    assert not session.game.decided(session.table)
    set_health(session, "medusa", 0)
    players.play(session, "end")
    assert [seat.number for seat in winners(session.table)] == seats


def test_in_a_free_for_all_sidekicks_leave_with_their_hero():
    session = players.start("unmatched", "free3", "medusa", "sinbad", "arthur")
    set_health(session, "sinbad", 0)
    assert fighter(session, "porter") not in standing(session.table)
    assert not session.game.decided(session.table)
    set_health(session, "arthur", 0)
    players.play(session, "end")
    assert say(verdict(session.table)) == "Medusa wins"


def test_shapes_of_side():
    assert healths(duel("t-rex", "oda")) == [27, 13, 6, 6]
    assert healths(duel("wukong", "cloak-dagger")) == [17, 0, 8, 8]
    assert healths(duel("custom", 21, 2, 5, "yennefer-triss", "triss")) == [21, 5, 5, 14, 6]
    voyages = duel("sinbad", "arthur").table.all(Tally)[0]
    assert (voyages.name, voyages.value, voyages.most) == ("voyages", 0, 7)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_hero_sets_up_and_has_names(language):
    words = words_for("unmatched", language)
    for name in roster.NAMES:
        session = players.start("unmatched", "duel", name)
        assert any(one.hero and one.health for one in session.table.all(Fighter)[:1])
        for counter in players.counters(session):
            words.say(counter.label), words.say(name)
        assert not words.missing
