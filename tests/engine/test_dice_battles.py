"""Dice that resolve a combat, and their exact odds."""

from collections import Counter
from itertools import product

import pytest

from support import players
from support.own_games import counter, over, put, question, said, start, values
from tallybox_engine.ask import Ask
from tallybox_engine.common_moves.dice import COMPARISONS, TIES, losses
from tallybox_engine.games.own import stats
from tallybox_host.archive import playback
from tallybox_host.own_games.odds import ways

ARMIES = 'counter = {name = "Army", start = 4, lose_at = 0}\n[combat]\ndice = [3, 2]\n'
PAIRS = ARMIES + 'compare = "pairs"\narmies = true'


@pytest.mark.parametrize(
    ("pools", "published"),
    [
        ((3, 2), {(0, 2): 2890, (1, 1): 2611, (2, 0): 2275}),
        ((2, 2), {(0, 2): 295, (1, 1): 420, (2, 0): 581}),
        ((3, 1), {(0, 1): 855, (1, 0): 441}),
        ((1, 1), {(0, 1): 15, (1, 0): 21}),
    ],
)
def test_sorted_pairs_have_the_published_odds(pools, published):
    assert ways(*pools, "pairs", "defender", 0, 6) == published


@pytest.mark.parametrize(("compare", "ties"), list(product(COMPARISONS, TIES)))
def test_the_odds_count_what_the_device_does_with_every_throw(compare, ties):
    rule = {"compare": compare, "ties": ties, "hit": 3}
    for attack, defence in ((1, 0), (2, 3), (3, 3)):
        counted = Counter(
            tuple(losses(rule, sorted(dice[:attack])[::-1], sorted(dice[attack:])[::-1]))
            for dice in product(range(1, 5), repeat=attack + defence)
        )
        assert ways(attack, defence, sides=4, **rule) == counted


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ('compare = "pairs"', [[3], [3]]),
        ('compare = "pairs"\nties = "attacker"', [[4], [2]]),
        ('compare = "pairs"\nties = "nobody"', [[4], [3]]),
        ("", [[4], [1]]),
        ("hit = 5", [[3], [3]]),
        ("hit = 2", [[2], [1]]),
    ],
)
def test_a_throw_is_compared_as_the_file_says(keys, left):
    session = start(ARMIES + keys)
    sides = [counter(session, at).id for at in (0, 1)]
    session.play("dice", Ask([*sides, 3, 2, 2, 6, 3, 3, 5, "apply"]))
    assert values(session) == left


def test_armies_shrink_throw_by_throw_until_one_is_gone():
    session = start(PAIRS)
    put(session, 1, 0, 3)
    first = [counter(session, 0).id, counter(session, 1).id, 3, 2, 1, 6, 6, 5, 2]
    shown = question(session, "dice", *first)
    assert said([shown.title, *shown.lines]) == (
        "Player 1 → Player 2, throw 1; P1: 6, 6, 1; loses 0; P2: 5, 2; loses 2"
    )
    assert (shown.score, shown.values) == ([4, 1], ["throw-again", "apply"])
    session.play("dice", ask := Ask([*first, "throw-again"]))
    assert ask.then == "throw" and values(session) == [[4], [1]]
    assert question(session, "throw", 4, 4, 4, 3).values == ["apply"]
    players.play(session, "throw", 4, 4, 4, 3)
    assert values(session) == [[4], [0]] and over(session)
    read = playback.read(session.log.data)
    made = [(move.name, move.notes, move.changes) for move in read.moves]
    assert stats.figures(read.table, made)[2]["damage-taken"] == 3
