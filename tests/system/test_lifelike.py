"""Every example at eight chattering presses a second, while the firmware's work takes time."""

import json
from functools import cache, partial
from itertools import pairwise

import pytest

from benchmarks.followed_games import followed
from benchmarks.following import FollowingPC
from benchmarks.logs import stored_games
from benchmarks.replay import example, flashed_with, perform
from tallybox_device.boards.pins import KEYS
from tallybox_device.serial import frames
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log import record
from tallybox_host.build.board_files import firmware
from tallybox_host.sim import examples
from tallybox_host.sim.device import REACH_MS
from tallybox_host.sim.player import Player


def story(log):
    """What was done, without when."""
    records = [found for _, found in record.scan(MemoryLog(log))]
    return [
        (kind, body[record.NAME : record.CHANGES] if kind == record.MOVE else None)
        for kind, body in records
        if kind in (record.MOVE, record.UNDO, record.REDO)
    ]


def tapped(steps):
    """A key is held while one watches the number, so this hand taps instead."""
    for step in steps:
        held = step.action in KEYS and step.ms > 400
        yield from [step._replace(ms=60)] * (1 + len(range(400, step.ms, 120))) if held else [step]


@cache
def club_games(count):
    return stored_games(count, 15)


@pytest.fixture(scope="module")
def images():
    return {}


@pytest.fixture
def club_board(make_board, fill, images):
    """A lifelike one with stored games, and with only so many blocks `free` if that is given."""

    def club_board(name, games=100, free=0, **options):
        if (name, games, free) not in images:
            board = make_board(name)
            board.image.put(club_games(games))
            if free:
                blocks = board.image.blocks - board.image.used_blocks() - 50
                board.image.put({"filler": bytes(4000 * blocks)})
                fill(board, free)
                board.power_off()
            images[name, games, free] = board.image.path.read_bytes()
        board = make_board(name, lifelike=True, **options)
        board.image.path.write_bytes(images[name, games, free])
        return board

    return club_board


def play_and_compare(board, id, reading=False):
    """Between presses the hand never waits for the picture. The PC may be reading a log."""
    stored, played = board.image.files("tallybox"), example(id, beside_games=True)
    read = f"read {next(iter(club_games(1))).split('.')[2]} 0 768".encode()
    board.power_on()
    player = Player(board)
    for number, step in enumerate(tapped(played.steps)):
        if reading:
            board.incoming += frames.encode(frames.REQUEST, number, read)
        if step.action == "wait":  # or a cut could come before the last change has settled
            board.catch_up()
        perform(player, step)
    board.power_off()
    files = board.image.files("tallybox")
    old = set(stored.values())  # a sync renames them
    new = [name for name in files if name.endswith(".log") and files[name] not in old]
    first = files[min(new, key=lambda name: name.split("/")[-1])]
    assert story(first) == story(played.log) != []


@pytest.mark.parametrize(
    ("name", "games", "free", "reading"),
    [("pico", 1, 0, True), ("esp32", 100, 0, False), ("esp32", 100, 9, True)],
)
@pytest.mark.parametrize("id", examples())
def test_every_press_counts_once(club_board, id, name, games, free, reading):
    board = club_board(
        name, games, free, heap=(320 if name == "pico" else 224) * 1024, recorder=False
    )
    board.hand = len(id) + free
    play_and_compare(board, id, reading)


def test_being_followed_costs_an_esp32_no_press_and_no_memory(club_board, monkeypatch):
    """The PC has none of its games, so it fetches them all meanwhile."""
    board = club_board("esp32", recorder=False)
    with FollowingPC(board, {}) as pc:
        monkeypatch.setattr(board, "advance", partial(pc.run, advance=board.advance))
        play_and_compare(board, "unmatched")
    assert len(pc.log.playback.moves) > 3 and not pc.faults()
    assert max(later - look for look, later in pairwise(pc.looks)) < 1600


@pytest.mark.parametrize("language", ["en", "ru"])
def test_named_players_choose_their_heroes_while_a_pc_follows(club_board, monkeypatch, language):
    board = club_board("esp32", 1)
    people = record.seal(json.dumps([[name, name] for name in ("Anna", "Eve", "Max")]).encode())
    board.image.put({"tallybox/people": people} | flashed_with(language))
    with FollowingPC(board, {}) as pc, board:
        monkeypatch.setattr(board, "advance", partial(pc.run, advance=board.advance))
        player = Player(board)
        for game in ("inis", "bohnaparte", "berserk", "tenno"):  # whose names then stay
            player.start(game)
        player.go_home()
        for label in ("game.unmatched", "teams4", "choose-names", "Anna", "Eve", "Max", "no-name"):
            player.choose(label)
        for _ in range(5):  # four heroes, and Alice's size
            player.wait(2000)  # in which the heroes are sorted
            player.press("a")
        player.settle()
        assert pc.log.playback.game == "unmatched"
        assert pc.faults() in ([], ["no memory"])  # a refusal makes room for the next try


@pytest.mark.parametrize("name", ["full-foes", "full-berserk"])
def test_the_fullest_tables_are_followed_within_two_seconds(micropython, name):
    """While the PC also fetches their long logs."""
    wait, faults = followed(name)
    assert faults in ("none", "no memory")  # a refusal, after which the PC asks for less
    assert float(wait.split()[0]) <= 1.6


@pytest.mark.parametrize(
    ("name", "remounted", "right"),
    [("pico", True, True), ("esp32", True, True), ("esp32", False, False)],
)
def test_taps_during_the_scans_of_a_power_on(club_board, name, remounted, right):
    """On the mount that MicroPython makes, where 0.2.0 ran, an ESP32 miscounts."""
    board = club_board(name)
    if not remounted:
        board.image.put({"main.py": firmware()["main.py"].replace(b"\nremount(board)", b"")})
    player = Player(board)
    with board:
        player.start("unmatched")
        player.settle()
    board.reset()  # unlike power_on(), it does not wait for the firmware to rest
    heard = board.oled.bytes_heard
    while board.oled.bytes_heard == heard:
        board.advance(10)
    player.press(*["down"] * 9)
    player.settle()
    assert (board.screen()[2] == "7") == right


@pytest.mark.parametrize("name", ["pico", "esp32"])
def test_no_press_of_two_new_games_is_followed_by_a_scan(make_board, name):
    board = make_board(name)
    board.image.put(club_games(100))

    def reads_of(action, *values):
        before = board.counters().reads
        action(*values)
        board.advance(REACH_MS)
        return board.counters().reads - before

    with board:
        player = Player(board)
        scan = reads_of(board.probe, "free_blocks")
        for _ in range(2):
            player.point("Counters")
            while board.probe("screen") != "table":
                assert reads_of(player.press, "a") < scan
            for key in ("down", "right") * 12 + ("b",):
                assert reads_of(player.press, key) < scan
            player.choose("Home")


@pytest.mark.parametrize("name", ["pico", "esp32"])
def test_a_script_can_choose_by_what_the_screen_says(make_board, name):
    with make_board(name, lifelike=True) as board:
        player = Player(board)
        player.start("unmatched")
        player.press("down")
        player.expect("15")
