"""Looking through every game leaves a small heap enough to play the next."""

from pathlib import Path

import pytest

from tallybox_device.serial import frames
from tallybox_engine import games
from tallybox_host.sim.player import Player

RELEASED = Path(__file__).parents[1] / "released" / "1" / "device"


def earlier_games(player):
    player.device.incoming += frames.encode(frames.REQUEST, 1, b"get people 0 99")
    player.choose("Earlier games")
    for _ in range(7):
        player.press("a")
        player.expect("wins")
        player.choose("History")
        player.press("b", "b", "down")


def quick_combats(player):
    player.choose("Quick combat")
    for id in games.WITH_RESOLVERS:
        player.choose("game." + id)
        player.press("a")
        while not player.shows("Quick combat"):
            player.press("b")


@pytest.mark.parametrize("release", ["2", "3"])
def test_every_earlier_game_opens_beside_a_running_one(make_board, release):
    board, folder = make_board(), RELEASED.parents[1] / release / "device"
    files = [path for path in folder.rglob("*") if path.is_file()]
    board.image.put({path.relative_to(folder).as_posix(): path.read_bytes() for path in files})
    with board:
        player = Player(board)
        player.go_home()
        player.choose("Earlier games")
        for _ in range(12):
            player.press("a")
            player.expect("History")
            player.press("b", "down")


@pytest.mark.parametrize("browse", [earlier_games, quick_combats])
def test_a_game_starts_after_a_look_at_all_the_others(make_board, browse):
    board = make_board("esp32")
    files = [path for path in RELEASED.rglob("*") if path.is_file()]
    board.image.put({path.relative_to(RELEASED).as_posix(): path.read_bytes() for path in files})
    board.power_on()
    player = Player(board)
    for game, shown in (("magic", "40"), ("unmatched", "16"), ("commander", "40")):
        player.go_home()
        browse(player)
        player.start(game)
        player.expect(shown)
        if browse is earlier_games:
            break
