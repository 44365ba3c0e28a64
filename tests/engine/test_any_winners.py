"""The endings of games whose rules the device does not know, and results that are only recorded."""

import pytest

from support import own_games, players
from support.own_games import put, ranks, said
from tallybox_engine.games.own import stats
from tallybox_engine.seats import verdict
from tallybox_engine.table import Seat


def recorded(seats):
    game = {"title": "Chess", "players": [1, 8], "counters": [], "recorded": True}
    return players.start("own", seats, first=[game])


GAMES = {
    "counters": lambda: players.start("counters", 4),
    "file": lambda: own_games.start("magic", 4),
    "score pad": lambda: own_games.start("scores", 4),
    "recorded": lambda: recorded(4),
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("answers", "result", "told"),
    [
        (["3"], [2, 2, 1, 2], "Player 3 wins"),
        (["several", 1, 2, 3, 2, 0], [1, 2, 1, 2], "Player 1 and Player 3 win"),
        (["everybody"], [1] * 4, "All win together"),
        (["lost"], [0] * 4, "All lose together"),
        (["nobody"], [0] * 4, "No winner"),
    ],
)
def test_any_set_of_players_can_win(game, answers, result, told):
    session = GAMES[game]()
    if game == "score pad":  # so that the rules' own result is none of these
        put(session, 1, 0, 1)
    assert ranks(session, *answers) == result
    assert said([verdict(session.table)]) == told
    session.undo()
    assert not session.table.root.together


@pytest.mark.parametrize(
    ("nth", "value", "told"), [(0, 4, "All win together"), (1, 8, "All lose together")]
)
def test_a_cooperative_game_ends_for_all(nth, value, told):
    session = own_games.start("pandemic", 3)
    put(session, 0, nth, value)
    ranks(session)
    assert said([verdict(session.table)]) == told
    assert stats.traits(session.table)["cooperative"] and not stats.traits(session.table)["scored"]


def test_a_tie_on_points_is_not_cooperative():
    session = own_games.start("scores")
    assert ranks(session) == [1, 1] and not stats.traits(session.table)["cooperative"]


def test_a_recorded_result_has_scores_or_only_winners():
    session = recorded(3)
    assert ranks(session, "lowest", 72, -3, 12000) == [2, 1, 3]
    assert [seat.score for seat in session.table.all(Seat)] == [72, -3, 12000]
    expected = {"cooperative": False, "lowest_wins": True, "recorded": True, "scored": True}
    assert stats.traits(session.table) == expected
    session.undo()
    assert ranks(session, "1") == [1, 2, 2] and not stats.traits(session.table)["scored"]
