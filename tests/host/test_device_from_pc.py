"""`tallybox games`, `players` and `settings`, against a virtual device."""

import contextlib
import json
from pathlib import Path

import pytest

from support.wire import Wire
from tallybox_host.link import people, protocol
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.device import Build
from tallybox_host.sim.oled import EmulatedOled
from tallybox_host.words.lettering import drawable


@pytest.fixture(autouse=True)
def plugged(device, monkeypatch):
    def plug(device):
        monkeypatch.setattr(protocol, "open_serial", lambda _: contextlib.nullcontext(Wire(device)))

    monkeypatch.setattr(protocol, "find_port", lambda given: given or "wire")
    plug(device)
    return plug


def game_file(title, more=""):
    path = Path("mine.toml")
    path.write_text(f'title = "{title}"\n[[counter]]\nname = "coin"\n{more}', "utf-8")
    return path


def start_with_names(player, game):
    """With every default, and the first people of the list."""
    player.choose(game)
    while not player.shows("Who plays?"):
        player.press("a")
    player.choose("choose-names")
    while player.device.probe("screen") != "table":
        player.press("a")


def test_games_are_added_listed_replaced_and_removed(run, refused, player):
    assert "no games of your own" in run("games").out
    for name in ("lorcana", "magic", "star-realms"):
        assert run("games", "add", name).out.startswith("Added")
    assert "Star Realms  2-4      Authority, Trade, Combat" in run("games", "list").out
    player.point("Lorcana")
    assert run("games", "add", game_file("LORCANA")).out.startswith("Replaced")
    run("games", "--port", "wire", "remove", "star", "realms")
    assert [game["title"] for game in run("games", "--json").json()] == ["LORCANA", "Magic"]
    assert "It has: LORCANA, Magic." in refused("games", "remove", "Chess")
    assert "Star Realms" not in [names[0] for names in player.device.probe("options")]


def test_a_game_too_many_and_a_lookalike_title_change_nothing(run, refused):
    for number in range(24):
        run("games", "add", game_file(f"Café {number}"))
    before = run("games", "--json").out
    assert "no room" in refused("games", "add", game_file("Ninth"))
    assert "reads like Café 3" in refused("games", "add", game_file("Cafe 3"))
    assert run("games", "--json").out == before
    run("games", "remove", "cafe 3")
    run("games", "add", game_file("Ninth"))


def test_a_game_outlives_its_file_and_is_told_like_any_other(run, player):
    run("players", "add", "Zoë", "Bo")
    run("games", "add", game_file("<b>Café", "win_at = 3"))
    start_with_names(player, "<b>Cafe")
    player.press("up")
    player.settle()
    run("games", "add", game_file("<b>Café", "win_at = 2"))
    run("games", "remove", "<b>Café")
    player.cut()
    player.press("up")
    player.settle()
    assert player.device.probe("screen") == "table"
    player.press("up")
    player.settle()
    player.choose("Bo wins")
    player.choose("Rematch")
    player.choose("Same setup")
    assert "2 new" in run("sync").out
    (game,) = [one for one in run("export", "--format", "json").json() if one["winners"]]
    told = run("show", game["id"]).out
    assert "<b>Café" in told and "Bo coin +1, now 3" in told and "Bo coin reaches 3" in told
    assert "Zoë" in run("stats").out
    run("report", "-o", "report.html")
    page = Path("report.html").read_text("utf-8")
    assert "&lt;b&gt;Café" in page and "<b>Café" not in page and "text:" not in page


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë Łukasz-Ørn", "Zoe Lukasz-Orn"),
        ("Андрей Ёлкин", "Андрей Ёлкин"),
        ("Їжак Ўсе", "Iжак Усе"),
        ("Νίκος", "Nikos"),
        ("李明", "LiMing"),
        ("Ann 🎲", "Ann"),
        ("🎲", "game die"),
        ("O’Neil", "O'Neil"),
    ],
)
def test_any_name_is_spelt_in_the_fonts_letters(name, shown):
    assert drawable(name) == shown


def test_people_are_added_renamed_and_removed(run, refused, player):
    assert "remembers nobody" in run("players").out
    added = run("players", "add", " Jose\u0301 ", "Jose", "Борис", "борис").out.splitlines()
    assert added == [
        "Added José (on the device: Jose)",
        "Added Jose (on the device: Jose 2)",
        "Added Борис",
        "Already there: Борис",
    ]
    assert "already" in refused("players", "rename", "Jose", "БОРИС")
    run("players", "rename", "борис", "Боря")
    assert "nobody called 'Eve'" in refused("players", "remove", "Jose", "Eve")
    assert run("players", "remove", "Jose").out == "Removed Jose\n"
    assert run("players", "--json").json() == [
        {"name": "José", "shown": "Jose"},
        {"name": "Боря", "shown": "Боря"},
    ]
    start_with_names(player, "game.counters")
    player.expect("Jose"), player.expect("Боря")


@pytest.mark.parametrize("name", ["", " ", "\u200b", "a\x1b[2J", "x" * 33, "\udcff"])
def test_a_bad_name_changes_nothing(run, refused, name):
    assert "name" in refused("players", "add", "Ann", name)
    assert run("players", "--json").json() == []


@pytest.mark.parametrize("letter", ["Щ", "𠮷", "★", '"'])
def test_thirty_two_of_the_longest_names_fit_and_survive_the_devices_own_edit(
    run, refused, player, letter
):
    names = [letter * (people.LONGEST_NAME - 2) + f"{number:02}" for number in range(32)]
    run("players", "add", *names)
    assert "no room for Eve" in refused("players", "add", "Eve")
    assert len({one["shown"] for one in run("players", "--json").json()}) == 32
    player.choose("home.people")
    player.press("down", "a")
    player.choose("forget")
    assert [one["name"] for one in run("players", "--json").json()] == names[1:]


def test_the_largest_game_with_the_longest_names_resumes_whole(run, player, device):
    run("players", "add", *["𠮷" * 31 + str(number) for number in range(8)])
    limits = "start = [1, 2, 3, 4, 5, 6]\nmin = -999\ngain = 1\nwin_at = 9000\nlose_at = -900\n"
    counters = "".join(f'[[counter]]\nname = "{"Щ" * 15}{n}"\n{limits}' for n in range(3))
    Path("big.toml").write_text(f'title = "{"𠮷" * 40}"\nplayers = 8\n{counters}', "utf-8")
    run("games", "add", "big.toml")
    start_with_names(player, drawable("𠮷" * 40)[:40])
    player.cut()
    assert device.probe("screen") == "table" and not player.shows("Damaged")
    assert not run("sync").err


def test_settings_change_at_once_and_last(run, refused, player):
    assert "display     ssd1306  sh1106, ssd1306, ssd1309" in run("settings").out
    run("settings", "--language", "RU", "--brightness", "1")
    player.expect("Берсерк")
    player.cut()
    now = run("settings", "--turned", "yes", "--json").out
    assert json.loads(now) == {
        "language": "ru",
        "brightness": 1,
        "turned": True,
        "facing": False,
        "display": "ssd1306",
    }
    assert "'1', '2', '3', '4'" in refused("settings", "--brightness", "9", status=2)
    assert run("settings", "--json").out == now


def test_settings_are_the_way_out_of_a_wrong_panel(run, tmp_path, plugged, device):
    with CPythonDevice(tmp_path / "other", 1, Build(oled=EmulatedOled("sh1106"))) as other:
        plugged(other)
        assert other.oled.picture() != device.oled.picture()
        run("settings", "--display", "sh1106")
        other.advance(500)
        assert other.oled.picture() == device.oled.picture()


def test_a_device_gets_no_game_whose_keys_it_would_ignore(run, refused, monkeypatch):
    assert run("games", "add", "dungeon").out.startswith("Added")
    hello = protocol.Hello
    monkeypatch.setattr(protocol, "Hello", lambda **facts: hello(**facts | {"game_files": 2}))
    assert "too old" in refused("games", "add", "bank")
    assert run("games", "add", "star-realms").out.startswith("Added")
