"""A slip of up or down that is soon corrected is no wound, coin or token in the statistics."""

import pytest

from support import players
from tallybox_engine.games.stats import stats_of
from tallybox_host.archive import playback
from tallybox_host.archive.slips import SOON, corrected


def figures(id, field, steps, pause=2):
    """Player 1's, after these changes to their first counter of that field."""
    now = [0]
    session = players.start(id, clock=lambda: (7, now[0]))
    piece = next(one.piece for one in players.counters(session) if one.field == field)
    for step in steps:
        now[0] += pause
        players.set_counter(session, piece, field, getattr(piece, field) + step)
    played = playback.read(bytes(session.log.data))
    return stats_of(id).figures(played.table, corrected(played.moves))[1]


@pytest.mark.parametrize(
    ("id", "field", "step"),
    [
        ("unmatched", "health", -1),
        ("berserk", "life", 1),
        ("berserk", "life", -2),
        ("bohnaparte", "coins", 1),
        ("inis", "deeds", 1),
        ("inis", "claims", 1),
    ],
)
def test_a_corrected_slip_counts_for_nothing(id, field, step):
    assert figures(id, field, [step, -step]) == figures(id, field, [])


def test_only_the_corrected_part_is_left_out():
    assert figures("unmatched", "health", [-4, 1])["damage-taken"] == 3


def test_a_later_change_is_an_event_of_its_own():
    assert figures("unmatched", "health", [-4, 1], pause=SOON + 1)["damage-taken"] == 4
