"""Power is cut at every flash operation, on real littlefs, and again while it recovers."""

import json
from binascii import crc32
from itertools import count

import pytest

from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log import record
from tallybox_host.sim.player import Player


def stored(board):
    """Each game's bytes, and the settings. Switches the board off."""
    board.power_off()
    files = board.image.files("tallybox")
    logs = [(name.split(".")[2], data) for name, data in files.items() if name.endswith(".log")]
    assert len(dict(logs)) == len(logs), "a game is there twice"
    for _, data in logs:
        assert all(found for _, found in record.scan(MemoryLog(data)))
    settings = files.get("tallybox/settings")
    return {id: data for id, data in logs if data}, json.loads(
        record.unseal(settings or b"") or "{}"
    )


class Survivor(Player):
    """Stops pressing when the power goes."""

    def wait(self, ms):
        super().wait(ms)
        if not self.device.on:
            raise EOFError


def survives(board, action, operation, torn):
    board.power_on()
    try:
        board.cut_at(operation, torn)
        player = Survivor(board)
        action(player)
        player.settle()
    except EOFError:
        return False
    return True


def change_setting(label):
    def change(player):
        for _ in range(4):  # past a notice, the result or the table
            if any(names[0] == "Settings" for names in player.device.probe("options")):
                break
            player.press("b")
        player.choose("Settings")
        player.choose(label)

    return change


def every_cut(board, action, torn, check):
    """Leaves the board as the whole action does."""
    board.power_off()
    image = board.image.path.read_bytes()
    for operation in count(1):
        board.image.path.write_bytes(image)
        if survives(board, action, operation, torn):
            assert operation > 1, "it wrote nothing"
            return
        after_cut, _ = stored(board)
        # littlefs mends itself at its next write, so that is cut at each operation too.
        for again in count(1):
            if survives(board, change_setting("Face to face"), again, torn):
                break
        logs, settings = stored(board)
        assert logs == after_cut
        check(logs, settings)


def records(data):
    """Without their clocks."""
    found = [one for _, one in record.scan(MemoryLog(data))]
    return [(kind, body[0]) for kind, body in found if kind not in "hc"]


GAME = {
    "start": lambda player: player.start("unmatched"),
    "change": lambda player: player.press("down", "down"),
    "combat": lambda player: (player.choose("King Arthur"), player.press("up", "up", "a")),
    "undo": lambda player: player.press("b", "a"),
    "end": lambda player: (player.press("b"), player.choose("End game"), player.press("a")),
    "put away": lambda player: player.choose("Home"),
}


@pytest.mark.parametrize("torn", [False, True], ids=["between", "torn"])
def test_a_game_loses_no_settled_move(make_board, torn):
    board, settled, outcomes = make_board(), [], []

    def check(logs, _):
        assert len(logs) == 1 or (not logs and step == "start")
        outcomes.append(records(b"".join(logs.values())))

    for step, action in GAME.items():
        every_cut(board, action, torn, check)
        before, (log,) = settled, stored(board)[0].values()
        settled = records(log)
        assert len(settled) == len(before) + (step not in ("start", "put away"))
        assert all(outcome in (before, settled) for outcome in outcomes)
        outcomes.clear()
    assert "/games/" in " ".join(board.image.files("tallybox"))


def test_a_move_on_an_esp32_whose_writes_are_smaller(make_board):
    with make_board("esp32") as board:
        Player(board).start("unmatched")
    (before,) = stored(board)[0].values()

    def check(logs, _):
        assert next(iter(logs.values())).startswith(before)
        with board:
            assert len({"16", "14"} & set(board.screen())) == 1

    every_cut(board, GAME["change"], True, check)


@pytest.mark.parametrize("torn", [False, True], ids=["between", "torn"])
@pytest.mark.parametrize("name", ["pico", "esp32"])
def test_a_settings_change_keeps_the_others(make_board, name, torn):
    with make_board(name) as board:
        Player(board).start("counters")
    before = stored(board)[1]

    def brighten(player):
        change_setting("Brightness")(player)
        player.choose("4")

    def check(_, settings):
        assert before and before.items() <= settings.items()
        assert settings.get("brightness") in (None, 4)

    every_cut(board, brighten, torn, check)
    assert stored(board)[1]["brightness"] == 4


@pytest.mark.parametrize("torn", [False, True], ids=["between", "torn"])
def test_a_clean_up_removes_only_synced_games_oldest_first(make_board, fill, torn):
    with make_board() as board:
        Player(board).start("counters")
    (log,) = stored(board)[0].values()
    log += b"\n" * 5000
    mark = f".{len(log)}.{crc32(log):08x}"
    ids = [f"{number:012x}" for number in range(1, 7)]
    names = [f"{at:04d}.counters.{id}{mark * (at > 0)}.log" for at, id in enumerate(ids)]
    board.image.put({f"tallybox/games/{name}": log for name in names})
    fill(board, 11)

    def clean_up(player):
        player.press("b")
        player.choose("Home")
        player.choose("Counters")  # whose setup makes room

    def check(logs, _):
        left = [id for id in ids[1:] if id in logs]
        assert logs[ids[0]] == log and len(logs) == len(left) + 2
        assert left and left == ids[-len(left) :] and all(logs[id] == log for id in left)

    every_cut(board, clean_up, torn, check)
    check(*stored(board))
    assert len(stored(board)[0]) < len(ids)


@pytest.mark.parametrize("name", ["pico", "esp32"])
def test_what_is_written_at_power_on_can_be_cut_short(make_board, name):
    with make_board(name) as board:
        player = Player(board)
        player.start("unmatched")
        player.press("down")
        player.settle()
    before = stored(board)
    for operation in count(1):
        cut = make_board(name, cut_at=operation, torn=True)
        cut.image.path.write_bytes(board.image.path.read_bytes())
        cut.power_on()
        if cut.on:
            break
        with cut:
            Player(cut).expect("15")
        assert stored(cut) == before
    assert operation > 3
