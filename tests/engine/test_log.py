"""What the log promises: damage costs only what it held, and long games stay cheap."""

import pytest

from support import players
from tallybox_engine import games
from tallybox_engine.ask import Refused
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log import record, resuming
from tallybox_engine.log.session import Unreadable
from tallybox_engine.table import Tally


def game_of(moves, clock=players.clock):
    session = players.start("counters", 1, "score", 0, clock=clock)
    for value in range(1, moves + 1):
        count_to(session, value)
    return session


def count_to(session, value):
    players.set_counter(session, session.table.all(Tally)[0], "value", value)


def score(session):
    return session.table.all(Tally)[0].value


def resume(data):
    return resuming.resume(MemoryLog(data), games.load, players.clock)


def test_a_tail_torn_anywhere_costs_one_move_and_play_goes_on():
    whole, before = game_of(4).log.data, len(game_of(3).log.data)
    for length in range(before + 2, len(whole) - 1):
        session = resume(whole[:length])
        assert (score(session), session.damaged) == (3, True)
        count_to(session, 50)
        session = players.resumed(session)
        assert (score(session), session.damaged) == (50, False)
        session.undo()
        assert score(session) == 3


def test_any_flipped_byte_is_noticed_or_harmless():
    whole = game_of(3).log.data
    for at in range(len(whole)):
        session = resume(whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :])
        assert score(session) == 3 or (session.damaged and score(session) == 2)


def test_undo_stops_at_a_damaged_record():
    session = resume(game_of(4).log.data.replace(b'"value",1,2]', b'"value",1,7]'))
    session.undo()
    session.undo()
    with pytest.raises(Refused, match="undo-damaged"):
        session.undo()
    assert score(session) == 2


@pytest.mark.parametrize("data", [b"", b"\n", b"h{", b"\xff" * 20000])
def test_a_log_with_nothing_in_it_is_unreadable(data):
    with pytest.raises(Unreadable, match="log-unreadable"):
        resume(data)


def test_a_log_of_a_later_format_is_not_played_on():
    header = record.encode("h", {"format": record.FORMAT + 1, "game": "counters"})
    with pytest.raises(Unreadable, match="log-newer"):
        resume(header + b"\n")


def test_undo_and_redo_reach_both_ends_across_checkpoints_and_resumes():
    session = game_of(120)
    for step, wanted in [("undo", range(119, -1, -1)), ("redo", range(1, 121))]:
        for value in wanted:
            session = players.resumed(session) if value % 7 == 0 else session
            getattr(session, step)()
            assert score(session) == value
        with pytest.raises(Refused, match="no-" + step):
            getattr(session, step)()


def test_a_new_move_ends_redo():
    session = game_of(2)
    session.undo()
    count_to(session, 9)
    assert not session.redoable()


def test_resume_and_undo_read_as_little_in_a_long_game():
    class Counted(MemoryLog):
        bytes_read = 0

        def read(self, offset, count):
            self.bytes_read += count
            return super().read(offset, count)

    log = Counted(game_of(2000).log.data)
    resuming.resume(log, games.load, players.clock).undo()
    assert log.bytes_read < 16_000 < log.size / 10


def test_game_time_leaves_out_the_time_between_power_ups():
    now = [7, 100]
    session = game_of(0, lambda: tuple(now))
    for value in range(1, 61):
        now[1] += 10
        count_to(session, value)
    now[:] = 8, 5
    session = resuming.resume(session.log, games.load, lambda: tuple(now))
    count_to(session, 0)
    now[1] += 30
    assert session.played() == 630


def test_the_last_checkpoint_is_found_wherever_it_lies_in_a_block():
    data = game_of(60).log.data
    data = data.replace(b'"value",1,2]', b'"value",1,7]')  # which a resume from there never meets
    for padding in range(1100):
        assert not resume(data + b"\n" * padding).damaged


def test_a_damaged_checkpoint_gives_way_to_the_one_before():
    data = game_of(60).log.data
    at = data.rindex(b"\nc[") + 20
    session = resume(data[:at] + b"#" + data[at + 1 :])
    assert score(session) == 60


def test_the_session_tells_what_the_latest_move_undo_or_redo_changed():
    session = game_of(2)
    assert session.changes == [2, "value", 1, 2]
    session.undo()
    assert session.changes == [2, "value", 2, 1]
    session.redo()
    assert session.changes == [2, "value", 1, 2]


def test_a_finished_game_takes_no_move_until_its_end_is_undone():
    session = game_of(1)
    players.play(session, "end")
    with pytest.raises(Refused, match="game-is-over"):
        count_to(session, 5)
    session.undo()
    count_to(session, 5)
    assert score(session) == 5


def test_a_checkpoint_names_its_power_up_since_resuming_reads_nothing_before_it():
    *_, checkpoint = (body for _, (kind, body) in record.scan(game_of(60).log) if kind == "c")
    assert checkpoint[record.SEQUENCE] > 1 and checkpoint[record.POWER_UP] == players.clock()[0]


@pytest.mark.parametrize("whole", [record.WHOLE, record.LONGEST])
@pytest.mark.parametrize(("size", "read"), [(8192, True), (8193, False)])
def test_a_line_past_8_kb_counts_as_damaged_even_with_a_right_checksum(size, read, whole):
    def line(padding):
        return record.encode(record.MOVE, [1, 0, 0, 0, "set", [], [["x" * padding]], []])

    log = MemoryLog(line(size - len(line(0))) + b"\n")
    assert bool(record.read_at(log, 0, whole)) == read
