"""The score pad, by rounds and by categories."""

import pytest

from support import players
from support.own_games import marks, over, put, ranks, said, start, values
from tallybox_engine.ask import Ask, Refused, Unanswered
from tallybox_engine.games.own import stats
from tallybox_engine.games.own.sheet import MOST_ROWS
from tallybox_engine.moves import ending_due


def pad(seats, wins="highest", *ending):
    return start("scores", seats, 1, wins, *(ending or ["when-told"]))


def totals(session):
    return [area[0] for area in values(session)]


def headline(session):
    return said([session.game.headline(session.table)])


def sheet(session):
    with pytest.raises(Unanswered) as stop:
        session.play("sheet", Ask())
    question = stop.value.args[0]
    cells = [said([question.label(at)]) for at in question.values]
    rows = [cells[at : at + question.columns] for at in range(0, len(cells), question.columns)]
    titles = [said([title]) for title in question.margins[1]]
    return dict(zip(titles, map(" ".join, rows), strict=True))


def test_a_pass_asks_every_player_and_moves_the_deal_on():
    session = pad(3)
    assert headline(session) == "Round 1: Player 1 deals"
    players.play(session, "score", 20, 0, -9999)
    players.play(session, "score", 9999, 5, -9999)
    assert totals(session) == [10019, 5, -19998]
    assert headline(session) == "Round 3: Player 3 deals" and marks(session) == ["", "", "▶"]
    session.undo()
    assert sheet(session) == {"Round 1": "20 0 -9999"}


def test_any_earlier_cell_can_be_corrected():
    session = pad(2)
    players.play(session, "score", 1, 2), players.play(session, "score", 3, 4)
    assert said(players.play(session, "sheet", 1, 12)) == "Player 2, round 1: 12, total 16"
    assert sheet(session) == {"Round 1": "1 12", "Round 2": "3 4"} and totals(session) == [4, 16]


def test_up_and_down_on_a_total_correct_the_latest_round():
    session = pad(2)
    players.play(session, "score", 1, 2), players.play(session, "score", 3, 4)
    put(session, 0, 0, 9)
    assert sheet(session) == {"Round 1": "1 2", "Round 2": "8 4"}


@pytest.mark.parametrize(("wins", "result"), [("highest", [1, 3, 2]), ("lowest", [3, 1, 2])])
def test_it_ends_at_a_target(wins, result):
    session = pad(3, wins, "at-target", 100)
    players.play(session, "score", 99, 10, 50)
    assert not over(session)
    players.play(session, "score", 1, 0, 0)
    assert said(session.game.decided(session.table)) == "Player 1 reaches 100"
    assert ranks(session) == result
    assert stats.traits(session.table)["lowest_wins"] == (wins == "lowest")


def test_it_ends_after_its_rounds_and_can_be_played_on():
    session = pad(1, "highest", "after-rounds", 2)
    players.play(session, "score", 1)
    assert headline(session) == "Round 2/2: Player 1 deals" and not over(session)
    players.play(session, "score", 1)
    assert over(session)
    players.play(session, "end", "play-on"), players.play(session, "score", 1)
    assert list(sheet(session)) == ["Round 1", "Round 2", "Round 3"]


def test_players_join_and_leave_on_the_way():
    session = pad(3)
    players.play(session, "score", 5, 6, 7)
    players.play(session, "join", 4), players.play(session, "declare", 2)
    assert headline(session) == "Round 2: Player 3 deals"
    players.play(session, "score", 0, 0, 0)
    assert sheet(session) == {"Carried in": "- - - 4", "Round 1": "5 6 7 -", "Round 2": "0 - 0 0"}
    session = players.resumed(session)
    assert totals(session) == [5, 6, 7, 4] and ranks(session) == [2, 4, 1, 3]


def test_a_total_that_is_changed_before_any_round_is_carried_in_and_can_be_corrected():
    session = pad(2)
    put(session, 1, 0, 3)
    players.play(session, "score", 1, 2)
    assert sheet(session) == {"Carried in": "- 3", "Round 1": "1 2"}
    assert said(players.play(session, "sheet", 1, 0)) == "Player 2, Carried in: 0, total 2"
    assert sheet(session) == {"Round 1": "1 2"}


def test_play_on_at_the_target_does_not_hide_the_next_player_to_reach_it():
    session = pad(2, "highest", "at-target", 100)
    players.play(session, "score", 100, 10), players.play(session, "end", "play-on")
    players.play(session, "score", 5, 5)
    assert not ending_due(session.game, session.table)
    players.play(session, "score", 0, 90)
    assert ending_due(session.game, session.table)
    assert "Player 2 reaches 100" in said(players.play(session, "end"))


def test_the_player_who_is_drawn_to_go_first_deals():
    session = pad(3)
    players.play(session, "first", 3)
    assert marks(session) == ["", "", "▶"]


def test_a_ninth_player_finds_no_seat():
    with pytest.raises(Refused, match="table-full"):
        players.play(pad(8), "join")


def test_rounds_that_leave_the_sheet_stay_in_the_totals():
    session = pad(2)
    for _ in range(MOST_ROWS + 2):
        players.play(session, "score", 1, 2)
    assert len(sheet(session)) == MOST_ROWS + 1
    assert list(sheet(session).items())[:2] == [("Carried in", "2 4"), ("Round 3", "1 2")]
    assert totals(session) == [MOST_ROWS + 2, 2 * MOST_ROWS + 4]


def test_categories_are_summed_and_the_last_one_ends_the_game():
    session = start("seven-wonders", 3)
    for nth in range(7):
        assert not over(session) and headline(session).endswith(f"({nth + 1}/7)")
        players.play(session, "score", nth, 1, -1)
    assert sheet(session)["Science"] == "6 1 -1" and totals(session) == [21, 7, -7]
    assert over(session) and ranks(session) == [1, 2, 3]


def test_categories_can_be_filled_in_any_order():
    session = start('counter = {name = "Sum", sheet = ["Ones", "Twos"]}')
    players.play(session, "sheet", 2, 6), players.play(session, "score", 1, 2)
    players.play(session, "score", 4)
    assert sheet(session) == {"Ones": "1 2", "Twos": "6 4"} and over(session)
