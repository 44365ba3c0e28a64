"""A small heap starts afresh for each other game, and nobody notices."""

from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log import record
from tallybox_host.build.board_files import firmware
from tallybox_host.sim.player import Player


def stamps(board):
    """The power-up and the seconds of each game's start."""
    board.power_off()
    logs = sorted(
        (name.split("/")[2], data)
        for name, data in board.image.files("tallybox").items()
        if name.endswith(".log")
    )
    starts = [record.read_at(MemoryLog(data), data.index(b"\nc[") + 1) for _, data in logs]
    return [(body[record.POWER_UP], body[record.SECONDS]) for _, body in starts]


def restarts(board):
    return board.outgoing.count(b"MPY: soft reboot")


def test_the_fifth_game_has_the_heap_of_the_first(make_board):
    with make_board(recorder=False) as board:
        player = Player(board)
        for game in ("unmatched", "bohnaparte", "tenno", "inis", "berserk"):
            player.start(game)
        player.settle()
        fifth = board.free_heap()
        player.cut()
        player.settle()
        assert abs(board.free_heap() - fifth) < 2500  # the test's own questions leave some names


def test_dates_survive_a_restart_and_a_power_cut_is_still_a_new_power_up(make_board):
    with make_board() as board:
        player = Player(board)
        player.start("counters")
        player.start("counters")
        assert not restarts(board)
        player.wait(100_000)
        player.start("unmatched")
        player.press("down")
        player.expect("15")
        assert restarts(board) == 1
        player.cut()
        player.start("unmatched")
        player.rest()
    first, _, restarted, after_cut = stamps(board)
    assert first[0] == restarted[0] != after_cut[0]
    assert 100 < restarted[1] - first[1] < 110 and after_cut[1] < 10


def test_the_pc_syncs_and_dates_games_from_both_sides_of_a_restart(make_board, plugged, run):
    board = make_board()
    board.power_on()
    player = Player(board)
    for game in ("counters", "unmatched"):
        player.start(game)
        player.press("down", "right")
    assert restarts(board) == 1
    with plugged(board) as port:
        assert "2 new" in run("sync", "--port", port).out
    assert run("list", "--json").out.count('"estimated": false') == 2


def test_a_roomy_board_never_restarts(make_board):
    with make_board(heap=320 * 1024) as board:
        for game in ("counters", "unmatched", "tenno"):
            Player(board).start(game)
        assert not restarts(board)


def test_b_after_a_restart_for_a_setup_leads_home_with_the_running_game_kept(make_board):
    with make_board() as board:
        player = Player(board)
        player.start("counters")
        player.press("down")
        player.go_home()
        player.choose("game.tenno")
        assert restarts(board) == 1 and board.probe("screen") != "home"
        player.press("b")
        player.choose("Continue")
        player.expect("19")


HOG = b"""
from tallybox_device import RunningGame
hog = [None]
def starve(running):
    while True:
        hog[0] = hog[0], bytes(64)
RunningGame.undo = starve
def traceback(board, error):
    raise MemoryError
MicroBoard.traceback = traceback
"""


def test_a_recovery_that_finds_no_memory_restarts_the_board(make_board):
    board = make_board()
    start = b"\napp = App("
    board.image.put({"main.py": firmware()["main.py"].replace(start, HOG + start)})
    board.power_on()
    player = Player(board)
    player.start("counters")
    player.press("down")
    player.wait(12_000)
    player.press("b", "a")
    player.wait(6000)
    assert restarts(board) == 1 and not board.at_prompt
    player.press("down")
    player.expect("18")
