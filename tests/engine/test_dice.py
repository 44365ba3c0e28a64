import pytest

from support import players
from tallybox_engine import games
from tallybox_engine.log import record
from tallybox_host.words.wordbook import words_for


@pytest.mark.parametrize(
    ("answers", "told"),
    [
        ((20, 17), "Rolled 17 on a d20"),
        ((-2, 3, 4), "Rolled 7 on 2d6: 3 + 4"),
        ((0, 3, 10, 10, 1, 9), "Rolled 20 on 3d10: 10 + 1 + 9"),
    ],
)
def test_a_pool_tells_each_die_and_the_sum(answers, told):
    (note,) = players.play(players.start("counters"), "roll", *answers)
    assert words_for("counters").say(note) == told


@pytest.mark.parametrize("name", ["roll", "first"])
def test_a_throw_leaves_undo_and_redo_as_they_were(name):
    session = players.start("counters")
    for health in (5, 7):
        players.set_counter(session, players.counters(session)[0].piece, "value", health)
    session.undo()
    steps = session.undoable(), session.redoable()
    players.play(session, name)
    for one in (session, players.resumed(session)):
        assert (one.undoable(), one.redoable()) == steps
        assert one.move_at(one.table.root.aside)[record.NAME] == name


@pytest.mark.parametrize("id", [id for id in games.IDS if id not in ("counters", "inis")])
def test_the_player_who_is_drawn_to_go_first_gets_the_turn(id):
    def marked():
        return [area.mark for area in session.game.areas(session.table)].index("▶")

    session = players.start(id)
    if id == "unmatched":
        players.play(session, "turns")
    players.play(session, "first", 2)
    assert marked() == 1
    session.undo()
    assert marked() == 0
