"""The endings of games whose rules the device does not know, and results that are only recorded."""

import pytest

from support import own_games, players
from support.own_games import put, ranks, said
from tallybox_engine.games.own import stats
from tallybox_engine.games.unmatched.fighters import Fighter
from tallybox_engine.result import COMPETITIVE, DRAW, Result, result_of
from tallybox_engine.seats import unit, verdict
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
        (["draw"], [1] * 4, "Draw"),
        (["everybody"], [1] * 4, "All win together"),
        (["lost"], [0] * 4, "All lose together"),
        (["nobody"], [0] * 4, "No winner"),
    ],
)
def test_any_set_of_players_can_win(game, answers, result, told):
    session = GAMES[game]()
    if game == "score pad":  # so that the rules' own result is none of these
        put(session, 1, 0, 1)
        result = [3, 2, 1, 3] if answers == ["3"] else result
    assert ranks(session, *answers) == result
    assert said([verdict(session.table)]) == told
    session.undo()
    assert not (session.table.root.together or session.table.root.draw)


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


VILLAIN = """players = [1, 4]
counter = [
    {name = "HP", start = 10, lose_at = 0},
    {name = "Villain", shared = true, start = 58, win_at = 0},
    {name = "Threat", shared = true, lose_at = 21},
]
"""


def count(session, name, *values):
    """Set the counters of that name, in their order."""
    found = [one for one in players.counters(session) if said([one.label]) == name]
    for one, value in zip(found, values, strict=False):
        if value != one.value:
            players.set_counter(session, one.piece, one.field, value)
    return session


def offered(session):
    """What the question at the end says, the likely answer first."""
    asked = []

    def answer(question):
        asked.append(said(map(question.label, question.values[question.at :])))
        return players.likely(question)

    players.play(session, "end", answer=answer)
    session.undo()
    return asked[0]


@pytest.mark.parametrize(
    ("session", "name"),
    [
        (lambda: own_games.start("scores", 4), "Score"),
        (lambda: players.start("counters", 4, "score"), "score"),
        (lambda: own_games.start("commander", 4), "Life"),
        (lambda: own_games.start("star-realms", 4), "Authority"),
    ],
)
def test_naming_a_winner_leaves_the_others_in_their_order(session, name):
    assert ranks(count(session(), name, 30, 30, 20, 10), "2") == [2, 1, 3, 4]


@pytest.mark.parametrize(("game", "name"), [("counters", "health"), ("score pad", "Score")])
def test_a_draw_is_between_level_leaders_or_else_between_all(game, name):
    assert ranks(count(GAMES[game](), name, 30, 30, 20, 10), "draw") == [1, 1, 3, 4]
    assert ranks(count(GAMES[game](), name, 31, 30, 20, 10), "draw") == [1, 1, 1, 1]


def test_a_draw_leaves_no_team_in_second_place():
    assert Result([0] * 4, teams=[1, 2, 1, 2]).place(DRAW, [2, 1, 2, 1]).ranks == [1] * 4


def test_the_fallen_keep_their_order_behind_a_named_winner_and_a_draw():
    session = count(own_games.start("commander", 5), "Life", -9, 0, 12, 30, 5)
    assert ranks(session, "5") == [5, 4, 3, 2, 1]
    session.undo()
    assert ranks(session, "draw") == [5, 4, 1, 1, 1] and not result_of(session.table).winners


def test_those_who_did_not_reach_the_goal_go_by_how_near_they_came():
    session = count(own_games.start("king-of-tokyo", 3), "Stars", 4, 20, 15)
    assert ranks(session) == [3, 1, 2]


def test_three_teams_on_a_score_pad_keep_their_places():
    session = count(own_games.start("scores", 6), "Score", 5, 5, 9, 9, 7, 7)
    assert ranks(session, "several", 1, 2, 0) == [1, 1, 2, 2, 3, 3]


def test_a_named_winner_is_scored_in_what_decided():
    session = count(players.start("counters", 3, "health+coins"), "coins", 3, 9, 5)
    assert ranks(session, "2") == [3, 1, 2] and unit(session.table) == "coins"
    session.undo()
    count(session, "health", 9, 8, 7)
    for answer, meant in ((0, [2, 1, 3]), (1, [3, 1, 2])):
        assert ranks(session, "2", answer) == meant
        assert unit(session.table) == ("health", "coins")[answer]
        session.undo()


def test_a_file_with_two_ways_to_win_asks_which_ranks_the_others():
    session = count(own_games.start("king-of-tokyo", 3), "Stars", 4, 18, 15)
    assert ranks(count(session, "Health", 9, 2, 3), "2", 1) == [3, 1, 2]
    assert unit(session.table) == ("text", "Stars")


def test_a_tie_for_the_lowest_score_can_be_broken_in_counters():
    session = count(players.start("counters", 4, "score"), "score", 5, 5, 9, 12)
    assert ranks(session, "2", 1) == [2, 1, 3, 4]


@pytest.mark.parametrize(
    ("answer", "meant", "winners"),
    [("shared", [1, 1, 3], [1, 2]), ("2", [2, 1, 3], [2]), ("draw", [1, 1, 3], [])],
)
def test_a_recorded_tie_can_be_broken(answer, meant, winners):
    session = recorded(3)
    assert ranks(session, "lowest", 7, 7, 9, answer) == meant
    assert result_of(session.table).winners == winners


def test_a_free_for_all_follows_the_order_of_falling():
    session = players.start("unmatched", "free4")
    heroes = [one for one in session.table.all(Fighter) if one.hero]
    for at in (2, 0, 3):
        players.set_counter(session, heroes[at], "health", 0)
    assert ranks(session) == [3, 1, 4, 2]


@pytest.mark.parametrize(("game", "answer"), [("unmatched", -1), ("inis", -1), ("berserk", 0)])
def test_a_game_with_rules_can_be_drawn(game, answer):
    session = players.start(game)
    assert set(ranks(session, answer)) == {1} and verdict(session.table) == "drawn"


def test_a_cooperative_game_that_is_ended_early_opens_on_its_loss():
    assert offered(own_games.start("pandemic")) == "All lose together; All win together; Play on"


def test_a_fallen_hero_shares_the_win():
    session = count(count(own_games.start(VILLAIN, 3), "HP", 0), "Villain", 0)
    assert offered(session) == "All win together; Play on; All lose together"
    assert ranks(session) == [1, 1, 1] and session.table.root.together


def test_a_cooperative_game_goes_on_while_anybody_stands():
    session = count(own_games.start(VILLAIN, 2), "HP", 0)
    assert not own_games.over(session)
    assert own_games.over(count(session, "HP", 0, 0))
    assert ranks(session) == [0, 0] and session.table.root.together


@pytest.mark.parametrize("text", ['end = {most = "HP"}', "cooperative = false"])
def test_a_shared_goal_leaves_a_game_competitive_if_its_file_says_so(text):
    for name, value in (("Villain", 0), ("Threat", 21)):
        session = count(own_games.start(VILLAIN + text, 2), name, value)
        ranks(session)
        assert result_of(session.table).kind == COMPETITIVE
        assert not stats.traits(session.table)["cooperative"]


def test_a_file_can_say_that_it_is_cooperative():
    session = own_games.start('cooperative = true\ncounter = [{name = "HP"}]', 2)
    assert offered(session).startswith("All lose together")
