"""Whose turn it is and how many actions are gone, for players who ask for that."""

from ...ask import Refused
from ...game import Counter
from ...table import Piece
from .fighters import Side, side_label, standing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table

ACTIONS = 2
OFF = 0  # an answer beside the sides' ids


class Turn(Piece):
    """The table has one while turns are followed. Its counter goes from side to side with it."""

    kind = "turn"
    side = 0
    gone = 0  # actions


def turn_of(table: "Table") -> "Turn | None":
    turns = table.all(Turn)
    return turns[0] if turns else None


def on_turn(table: "Table") -> int:
    """The id of the side whose turn it is, or 0."""
    turn = turn_of(table)
    return turn.side if turn else 0


def in_order(table: "Table", side: int, step: int = 1) -> "list[Side]":
    """The sides that still have a fighter, from the one after `side` round to itself."""
    sides, playing = table.all(Side), [one.side for one in standing(table)]
    at = sides.index(table.get(Side, side))
    ring = [sides[(at + step * (by + 1)) % len(sides)] for by in range(len(sides))]
    return [one for one in ring if one.id in playing]


def actions_counter(table: "Table", turn: Turn) -> Counter:
    """Down from none takes back the action that ended the turn before."""
    counter = Counter(turn, "gone", "actions", -1, ACTIONS)
    counter.name = ("tally", side_label(table.get(Side, turn.side)), "actions")
    counter.pips, counter.then, counter.first = ACTIONS, pass_turn, True
    return counter


def pass_turn(table: "Table", turn: Turn, before: int = 0) -> None:
    """To the next side once the actions are gone, or back to the last."""
    if not 0 <= turn.gone < ACTIONS:
        for side in in_order(table, turn.side, 1 if turn.gone > 0 else -1)[:1]:
            turn.side = side.id
            table.note("turn-of", side_label(side))
        turn.gone %= ACTIONS


def count_attack(table: "Table", team: int) -> None:
    """Nobody attacks their own `team`, so an attack on it shows that its turn has ended."""
    turn = turn_of(table)
    if turn:
        if table.get(Side, turn.side).team == team:
            for side in [one for one in in_order(table, turn.side) if one.team != team][:1]:
                turn.side, turn.gone = side.id, 0
        turn.gone += 1
        pass_turn(table, turn)


def follow(table: "Table", ask: "Ask") -> None:
    """Start, correct or stop the count. The next game starts as this leaves it."""
    turn, sides = turn_of(table), table.all(Side)
    id = ask.choice(
        "whose-turn",
        [side.id for side in in_order(table, sides[-1].id)] + [OFF] * bool(turn) or [OFF],
        lambda id: side_label(table.get(Side, id)) if id else "stop-following",
        on_turn(table),
    )
    if id:
        turn = turn or table.add(Turn)
        turn.side, turn.gone = id, 0
        table.note("turn-of", side_label(table.get(Side, id)))
    elif turn:
        table.remove(turn)
        table.note("turns-off")
    if not table.changes:
        raise Refused()
    ask.kept["turns"] = bool(id)
