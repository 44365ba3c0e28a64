from support import players
from tallybox_engine.table import Seat, Tally


def test_values_run_from_minus_999_to_9999():
    session = players.start("counters", 1, "score", -5)
    (score,) = session.table.all(Tally)
    assert score.value == -5
    for wanted, kept in ((-5000, -999), (20000, 9999)):
        players.set_counter(session, score, "value", wanted)
        assert score.value == kept


def test_the_result_is_ranked_with_ties():
    session = players.start("counters", 4, "score", 0)
    for tally, value in zip(session.table.all(Tally), (5, 9, 9, -2), strict=True):
        players.set_counter(session, tally, "value", value)
    for order, ranks in (("most-score", [3, 1, 1, 4]), ("least-score", [2, 3, 3, 1])):
        players.play(session, "end", order)
        assert [seat.rank for seat in session.table.all(Seat)] == ranks
        session.undo()


def test_eight_players_with_four_digits_fit(player):
    player.choose("Counters")
    player.press(*["up"] * 6, "a")
    player.choose("Health and coins")
    player.hold("right", 9000)
    player.press("a")
    player.hold("left", 9000)
    player.press("a")
    assert player.device.screen().count("9999") == player.device.screen().count("»") == 8
    player.press("right")
    assert player.device.screen().count("-999") == 8
