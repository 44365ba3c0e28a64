"""Spelling names, seating people, and shortening names so that nobody is taken for another."""

import random

import pytest

from support.legibility import stands_for
from support.pressing import play
from tallybox_device.flows.setup.people import distinct
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log import record
from tallybox_host.archive import playback


def spell(player, name):
    for letter in name:
        player.choose(letter.upper().replace(" ", "_"))


def log(player):
    player.rest()
    return next(player.device.data.glob("tallybox/now/*.log")).read_bytes()


def seats(player):
    return record.read_header(MemoryLog(log(player)))["seats"]


@pytest.fixture
def club(player, device):
    people = [[name, name] for name in ("Ann", "Bob", "Cy", "Di")]
    device.app.settings.documents.write("people", people)
    return player


def test_people_are_named_on_the_grid_and_the_last_group_is_the_default(player):
    play(player, "choose Players; choose New name…")
    spell(player, "Max")
    play(player, "choose ✓; press b; choose Counters; press a a a")
    play(player, "choose Choose names; choose New name…; choose Aя")
    spell(player, "Фёдор")
    play(player, "choose ✓; choose Max; start berserk; cut; expect Фёдор")
    assert seats(player) == ["Фёдор", "Max"]


def test_the_grid_says_when_a_name_is_too_long_and_has_digits(player, device):
    play(player, "choose Players; choose New name…")
    spell(player, "Anna Mariana")
    play(player, "choose S; expect Up to 12 letters; press left; expect Anna Mariana")
    play(player, "press b b; choose 12; choose 2; choose ✓")
    assert device.app.settings.people() == [["Anna Maria2", "Anna Maria2"]]


def test_a_name_that_is_spelt_twice_takes_one_seat(club):
    play(club, "choose Counters; press a a a; choose Choose names; choose Cy; choose New name…")
    spell(club, "Cy")
    play(club, "choose ✓; expect Cy already has a seat; press a; expect Who is player 2?")


def test_a_group_of_two_is_not_offered_to_a_table_of_four_nor_the_reverse(club):
    play(club, "choose Counters; press a a a; choose Choose names; choose Bob; choose Di")
    club.go_home()
    play(club, "choose Tenno; press a; expect Who plays?")
    assert not club.shows("Bob")
    play(club, "press a a a; expect Who is player 3?; choose Cy; choose No name; press a")
    assert seats(club) == ["Bob", "Di", "Cy", ""]
    club.go_home()
    play(club, "choose Tenno; press a; expect Bob, Di, Cy and P4; press b down a")
    assert club.shows("Who plays?") and not club.shows("Bob")


def test_names_are_given_in_a_running_game_and_undone_like_any_move(player):
    play(player, "start counters; press b; choose Names; expect Player 2: No name")
    play(player, "choose Player 2; choose New name…")
    spell(player, "Zoe")
    play(player, "choose ✓; expect Player 2: Zoe; press b b; expect Zoe; cut; expect Zoe")
    play(player, "press b; choose Undo; wait 2000; expect Player 2")
    play(player, "press b; choose Redo; wait 2000; expect Zoe")
    assert playback.read(log(player)).lost == 0


def test_two_people_change_places_and_the_rematch_and_earlier_games_know(club):
    play(club, "choose Counters; press a a a; choose Choose names; choose Ann; choose Bob")
    play(club, "press up b; choose Names; choose Ann; choose Bob; expect Player 2: Ann; press b")
    play(club, "choose End game; choose Most health; expect Bob wins")
    play(club, "choose Rematch; choose Same setup")
    assert seats(club) == ["Bob", "Ann"]
    club.go_home()
    play(club, "choose Earlier games; wait 400; expect Bob, Ann; expect Bob wins")


NUMBERS = [(f"Player {n}", f"P{n}") for n in range(1, 9)]


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Alexandra", "Alexander"], ["Ale(1)", "Ale(2)"]),
        (["Alexandra", "Maximilian", ""], ["Alexa.", "Maxim.", ""]),
        (["Anna Karenina", "Bo"], ["Anna", "Bo"]),
        (["Anna Karenina", "Anna Maria", "Anna"], ["A.K.", "A.M.", "Anna"]),
        (["Jo Smith", "Jo Brown"], ["Jo S.", "Jo B."]),
        (["P2", ""], ["P2(1)", ""]),
    ],
)
def test_a_short_name_is_a_start_initials_or_the_seats_number(device, names, short):
    assert distinct(device.app.canvas.small, names, 27, NUMBERS) == short


def test_no_short_name_could_be_anothers(device):
    rng, font = random.Random(1), device.app.canvas.small
    parts = ("Al", "ex", "and", "ra", "er", " K", " M", "Ш", "ура", "WW", "-", ".")
    for _ in range(300):
        names = {"".join(rng.choices(parts, k=rng.randint(1, 5))).strip() for _ in range(8)}
        names, room = sorted(names), rng.choice((27, 60))
        short = distinct(font, names, room, NUMBERS)
        assert len(set(short)) == len(names) and max(map(font.width, short)) <= room
        for at, one in enumerate(short):
            others = names[:at] + names[at + 1 :]
            assert one == names[at] or one.endswith(f"({at + 1})") or not stands_for(one, others)
