"""Records of any size are written and read in parts, and stay within format 1."""

import json
import tracemalloc

import pytest

from benchmarks.full_tables import full_table
from support import players
from tallybox_engine.ask import Ask, Refused
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.game import Game
from tallybox_engine.log import record, resuming
from tallybox_engine.log.session import replay, set_up
from tallybox_engine.table import Piece, Seat, Table


class Ship(Piece):
    kind = "ship"
    name = ""
    lives = 3


class FileLog:
    """Holds nothing in memory."""

    def __init__(self, path, data):
        path.write_bytes(data)
        self.file, self.size = path.open("r+b", buffering=0), len(data)

    def read(self, offset, count):
        self.file.seek(offset)
        return self.file.read(count)

    def append(self, data):
        self.file.seek(self.size)
        self.size += self.file.write(data)

    def stream(self, parts):
        for part in parts:
            self.append(part)


def fleet(count, **moves):
    def setup(table, ask):
        for _ in range(count):
            table.add(Ship)

    game = Game("fleet", kinds=[Ship], setup=setup, moves=list(moves.items()), areas=list, end=None)
    return MemoryLog().start(game, set_up(game, Ask()), {"setup": []}, players.clock)


def resumed(session, data=None):
    return resuming.resume(
        MemoryLog(data or session.log.data), lambda _: session.game, players.clock
    )


def sweep_everything():
    session = full_table("berserk")
    before, size = session.table.snapshot(), session.log.size
    players.play(session, "sweep", 0, 99)
    return session, before, size


def line_by_line(data):
    """The table that a reader gets which knows nothing of records that go on."""
    table = Table()
    for line in data.split(b"\n")[1:]:
        if line:
            assert len(line) <= 8192
            replay(table, *record.decode(line))
    return table.snapshot()


def test_the_largest_move_is_made_undone_and_redone_across_resumes():
    session, before, size = sweep_everything()
    after = session.table.snapshot()
    assert len(before) - len(after) == 32 and session.log.size - size > record.LONGEST
    assert not session.changes  # which would keep the dead creatures on the heap
    for step, wanted in [("undo", before), ("redo", after)] * 2:
        session = resumed(session)
        assert not session.damaged and getattr(session, step)()[0] == ["swept", 99, 32, 32]
        assert session.table.snapshot() == line_by_line(session.log.data) == wanted
        seats = [piece for piece in wanted if piece[1] in ("game", "seat")]
        assert resuming.last_table(session.log).snapshot() == seats


def test_the_pc_gets_a_record_that_goes_on_as_one():
    session, before, _ = sweep_everything()
    name, _, changes = players.moves_made(session)[-1]
    table = Table()
    table.restore(before)
    table.apply(changes)
    assert name == "sweep" and table.snapshot() == session.table.snapshot()


def test_a_record_that_goes_on_counts_whole_or_not_at_all():
    session, before, size = sweep_everything()
    data = session.log.data
    joint = data.index(b"\n\nr[", size)
    torn = [data[:length] for length in (size + 900, joint, joint + 2, joint + 90, len(data) - 2)]
    flipped = [data[:at] + b"#" + data[at + 1 :] for at in (size + 900, joint + 90)]
    for damaged in torn + flipped:
        again = resumed(session, damaged)
        assert again.damaged and again.table.snapshot() == before
        players.play(again, "sweep", 0, 99)
        assert resumed(again).table.snapshot() == session.table.snapshot()


@pytest.mark.parametrize("name", ['a],["b', "\\", '\\"', "{,,,}", "Фёдор ]"])
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_long_record_holds_any_text(name, line_end):
    def christen(table, ask):
        for ship in table.all(Ship):
            ship.name = name
            table.note("text", name)

    session = fleet(60, christen=christen)
    session.play("christen", Ask())
    session = resumed(session, session.log.data.replace(b"\n", line_end))
    assert [ship.name for ship in session.table.all(Ship)] == [name] * 60
    notes = session.undo()
    assert list(notes) == [["text", name]] * 60 and notes[59] == ["text", name]
    assert [ship.name for ship in session.table.all(Ship)] == [""] * 60


def test_what_no_line_can_hold_is_refused_and_changes_nothing(tmp_path):
    def chatter(table, ask):
        table.all(Ship)[0].lives = 1
        for _ in range(900):
            table.note("a-long-note")

    session = fleet(1, chatter=chatter)
    data = session.log.data
    session.log = FileLog(tmp_path / "log", data)
    with session.log.file, pytest.raises(Refused, match="too-large"):
        session.play("chatter", Ask())
    assert (tmp_path / "log").read_bytes() == data and session.table.all(Ship)[0].lives == 3


def test_a_table_too_large_for_a_checkpoint_plays_on_without_one():
    def hit(table, ask):
        table.all(Ship)[0].lives -= 1
        table.note("hit")

    session = fleet(600, hit=hit)
    for _ in range(60):
        session.play("hit", Ask())
    again = resumed(session)
    assert not again.damaged and again.table.all(Ship)[0].lives == -57


def test_undo_and_redo_of_a_move_ten_times_the_size_need_hardly_more_memory(tmp_path):
    def peak(times):
        def storm(table, ask):
            table.note("storm")
            for _ in range(times):
                table.all(Ship)[0].lives += 1

        session = fleet(1, storm=storm)
        session.play("storm", Ask())
        session.log = FileLog(tmp_path / "log", session.log.data)
        with session.log.file:
            tracemalloc.start()
            session.undo()
            session.redo()
            _, most = tracemalloc.get_traced_memory()
            tracemalloc.stop()
        return most

    assert peak(1000) < peak(100) * 2


def test_a_field_that_starts_above_zero_stays_zero():
    def sink(table, ask):
        table.all(Ship)[0].lives = 0
        table.note("sunk")

    def scrap(table, ask):
        table.remove(table.all(Ship)[0])
        table.note("scrapped")

    session = fleet(2, sink=sink, scrap=scrap)
    for _ in range(60):  # past a checkpoint
        session.play("sink", Ask())
    session = resumed(session)
    assert [ship.lives for ship in session.table.all(Ship)] == [0, 3]
    session.play("scrap", Ask())
    session.undo()
    assert [ship.lives for ship in session.table.all(Ship)] == [0, 3]


def test_a_refused_move_puts_a_removed_piece_back_as_it_was():
    def scrap(table, ask):
        ship = table.all(Ship)[0]
        ship.lives = 1
        table.remove(ship)
        ship.lives = 9
        table.add(Seat)
        raise Refused()

    session = fleet(2, scrap=scrap)
    before = session.table.snapshot()
    with pytest.raises(Refused):
        session.play("scrap", Ask())
    assert session.table.snapshot() == before
    assert [ship.id for ship in session.table.all(Ship)] == [1, 2]


def test_ticking_and_unticking_does_not_lengthen_the_record():
    session = players.start("counters")
    session.play("several", Ask([1] * 999 + [0, -1]))
    assert json.loads(session.log.data.split(b"\n")[-2][1:-9])[5] == ["2.value", -1]
