import pytest

from support import players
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
