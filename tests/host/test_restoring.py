"""A device's people, settings and own games outlast a wipe, damage and a change of board."""

import shutil
from pathlib import Path

import pytest

from support import logs
from support.wire import Wire, put_on_flash
from tallybox_host.link.sync import sync
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.live import Live

BACKUP = ("export", "--format", "logs", "-o", "backup.zip")
MAGIC = Path(__file__).parents[1] / "released" / "1" / "examples" / "games" / "magic.toml"


@pytest.fixture
def on(run):
    """Runs commands on a device, and gives what the last one printed."""

    def on(device, *commands, status=0):
        with Live(device) as live:
            for command in commands:
                result = run(*command, "--port", live.port.name, status=status)
        return result

    return on


SET_UP = [
    ("players", "add", "Anna", "Zoë"),
    ("games", "add", MAGIC),
    ("settings", "--language", "ru", "--display", "sh1106"),
    ("sync",),
]


def held(device):
    link = Wire(device).link()
    settings = link.get("settings")
    people = [name for name, _ in link.get("people") or []]
    return people, (link.get("own1") or {}).get("title"), settings["language"], settings["display"]


def wipe(device):
    device.power_off()
    shutil.rmtree(device.data / "tallybox")
    device.power_on()


def test_a_wiped_board_is_restored_even_after_it_was_used_and_synced(device, on):
    on(device, *SET_UP)
    wipe(device)
    assert "tallybox restore" in on(device, ("players", "add", "Anna", "Ben"), ("sync",)).err
    assert "People: Zoë." in on(device, ("sync",), ("restore",)).out
    assert held(device) == (["Anna", "Ben", "Zoë"], "Magic", "ru", "sh1106")
    assert "already has all" in on(device, ("restore",)).out


def test_somebody_who_was_removed_stays_so(device, on):
    put_on_flash(device, logs.duel())
    on(device, *SET_UP, ("players", "remove", "Zoë"), ("sync",))
    assert "--all adds that" in on(device, ("restore",)).out and held(device)[0] == ["Anna"]
    assert "People: Zoë." in on(device, ("restore", "--all")).out


def test_a_new_board_is_restored_on_a_new_pc_but_keeps_its_panel(
    device, on, run, tmp_path, monkeypatch
):
    on(device, *SET_UP)
    run(*BACKUP)
    monkeypatch.setenv("TALLYBOX_HOME", "new")
    with CPythonDevice(tmp_path / "another", seed=2) as new:
        assert "has kept no device" in on(new, ("restore",), status=1).err
        run("import", "backup.zip")
        on(new, ("sync",), ("restore",))
        assert held(new) == (["Anna", "Zoë"], "Magic", "ru", "ssd1306")


def test_restore_names_what_finds_no_room(device, on, tmp_path):
    on(device, *SET_UP)
    with CPythonDevice(tmp_path / "another", seed=2) as new:
        on(new, ("players", "add", *(f"P{number}" for number in range(31))))
        assert "cannot take these. People: Zoë." in on(new, ("restore",), status=1).err
        assert held(new)[1] == "Magic"


def test_a_sync_that_is_cut_short_after_a_wipe_costs_no_document(device, on, archive):
    put_on_flash(device, logs.duel(1))
    on(device, *SET_UP)
    wipe(device)
    for number in (2, 3):
        put_on_flash(device, logs.duel(number))
    on(device, ("settings", "--language", "ru"))
    interrupted = sync(Wire(device).link(), archive)
    next(interrupted)
    interrupted.close()
    assert "tallybox restore" in on(device, ("sync",)).err
    on(device, ("sync",), ("restore",))
    assert held(device) == (["Anna", "Zoë"], "Magic", "ru", "sh1106")
    on(device, ("sync",), ("players", "remove", "Zoë"), ("sync",), ("restore",))
    assert held(device)[0] == ["Anna"]


def test_a_board_that_is_wiped_back_to_an_earlier_state_is_still_restored(device, on, archive):
    on(device, ("sync",), *SET_UP, ("sync",))
    assert len(archive.documents.all()) == 2
    wipe(device)
    on(device, ("sync",), ("restore",))
    assert held(device) == (["Anna", "Zoë"], "Magic", "ru", "sh1106")


@pytest.mark.parametrize(
    ("name", "called", "command"),
    [
        ("people", "list of people", ("players", "add", "Eve")),
        ("own1", "own game 1", ("games", "add", "lorcana")),
        ("settings", "settings", ("settings",)),
    ],
)
def test_a_damaged_document_is_reported_and_put_back(device, on, name, called, command):
    put_on_flash(device, logs.duel())
    on(device, *SET_UP)
    device.power_off()
    file = device.data / "tallybox" / name
    file.write_bytes(b"X" + file.read_bytes()[1:])
    device.power_on()
    device.advance(100)
    device.app.save()  # which replaces damaged settings
    assert "damaged" in on(device, command, status=1).err
    assert f"Damaged on the device: {called}." in on(device, ("sync",), ("sync",)).err
    assert not on(device, ("restore",), ("sync",)).err
    assert held(device) == (["Anna", "Zoë"], "Magic", "ru", "sh1106")
