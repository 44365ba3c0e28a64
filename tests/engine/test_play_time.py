"""Time played: what counts, and how little a power cut takes of it."""

from support import players
from tallybox_engine import games
from tallybox_engine.ask import Refused
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log import resuming
from tallybox_host.archive import playback


class Evening:
    def __init__(self):
        self.power_up, self.seconds = 7, 100
        self.session = players.start("counters", clock=self.clock)

    def clock(self):
        return self.power_up, self.seconds

    def wait(self, seconds):
        for _ in range(seconds // 5):
            self.seconds += 5
            self.session.keep_time()

    def move(self):
        players.play(self.session, "roll")

    def resume(self):
        self.session = resuming.resume(MemoryLog(self.session.log.data), games.load, self.clock)

    def cut(self):
        self.power_up, self.seconds = self.power_up + 1, 0
        self.resume()

    def on_the_pc(self):
        return playback.read(self.session.log.data).seconds


def test_a_cut_loses_five_minutes_at_most():
    for seconds in range(0, 1500, 95):
        evening = Evening()
        evening.wait(seconds)
        evening.cut()
        assert seconds - 295 <= evening.session.played() == evening.on_the_pc() <= seconds


def test_the_time_from_power_on_to_the_first_move_counts():
    evening = Evening()
    evening.cut()
    evening.wait(200)
    evening.move()
    evening.cut()
    assert evening.session.played() == evening.on_the_pc() == 200


def test_time_spent_on_another_game_does_not_count_but_a_look_at_home_does():
    evening = Evening()
    evening.seconds += 60
    evening.resume()
    evening.move()
    evening.seconds += 5000
    evening.resume()
    evening.wait(40)
    evening.move()
    assert evening.session.played() == evening.on_the_pc() == 100


def test_a_device_left_on_overnight_counts_and_writes_for_an_hour():
    evening = Evening()
    evening.wait(3600)
    size = evening.session.log.size
    evening.wait(9 * 3600)
    assert evening.session.log.size == size
    evening.move()
    assert evening.session.played() == evening.on_the_pc() == 3600


def test_steady_play_and_a_finished_game_write_nothing_for_the_time():
    evening = Evening()
    for _ in range(20):
        evening.wait(200)
        evening.move()
    players.play(evening.session, "end")
    evening.wait(2000)
    assert evening.session.log.data.count(b"\nc[") == 1 and evening.session.played() == 4000


def test_a_full_flash_is_tried_only_every_five_minutes():
    evening, attempts = Evening(), []

    def refuse(data):
        attempts.append(data)
        raise Refused("flash-full")

    evening.session.log.append = refuse
    evening.wait(900)
    assert len(attempts) == 3 and evening.session.played() == 900
