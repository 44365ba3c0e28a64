"""Whose turn it is and how many actions are gone, for players who ask for that."""

from ...ask import Refused
from ...game import Counter
from ...table import Piece, Seat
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
    last = 0  # the side whose second action has just passed the turn. Its effects may still come


def turn_of(table: "Table") -> "Turn | None":
    turns = table.all(Turn)
    return turns[0] if turns else None


def on_turn(table: "Table") -> int:
    """The id of the side whose turn it is, or 0."""
    turn = turn_of(table)
    if turn and turn.last:  # those effects may have put the next side out
        return (in_order(table, turn.last) or [table.get(Side, turn.side)])[0].id
    return turn.side if turn else 0


def acting(table: "Table") -> int:
    """The id of the side that took the latest action, or else of the side on turn, or 0."""
    turn = turn_of(table)
    return (turn.last or turn.side) if turn else 0


def in_order(table: "Table", side: int, step: int = 1) -> "list[Side]":
    """The sides that still have a fighter, from the one after `side` round to itself."""
    sides, playing = table.all(Side), [one.side for one in standing(table)]
    at = sides.index(table.get(Side, side))
    ring = [sides[(at + step * (by + 1)) % len(sides)] for by in range(len(sides))]
    return [one for one in ring if one.id in playing]


def actions_counter(table: "Table", turn: Turn) -> Counter:
    """Down from none takes back the action that ended the turn before."""
    counter = Counter(turn, "gone", "actions", -1, ACTIONS)
    counter.name = ("tally", side_label(table.get(Side, on_turn(table))), "actions")
    counter.pips, counter.then, counter.first = ACTIONS, pass_turn, True
    return counter


def pass_turn(table: "Table", turn: Turn, before: int = 0) -> None:
    """To the next side once the actions are gone, or back to the last."""
    turn.side, turn.last = on_turn(table), 0
    if not 0 <= turn.gone < ACTIONS:
        turn.last = turn.side if turn.gone > 0 else 0
        for side in in_order(table, turn.side, 1 if turn.gone > 0 else -1)[:1]:
            turn.side = side.id
            table.note("turn-of", side_label(side))
        turn.gone %= ACTIONS


def attacking(table: "Table", team: int) -> int:
    """The id of the side that attacks this team, or 0 if turns are not followed.

    Nobody attacks their own team, so an attack on the side on turn shows that its turn has ended.
    """
    side = on_turn(table)
    if side and table.get(Side, side).team == team:
        return ([one.id for one in in_order(table, side) if one.team != team] + [side])[0]
    return side


def count_attack(table: "Table", side: int) -> None:
    turn = turn_of(table)
    if turn:
        turn.side, turn.last, turn.gone = side, 0, 1 + turn.gone * (side == turn.side)
        pass_turn(table, turn)


def start_with(table: "Table", number: int) -> None:
    """The turn goes to that seat's first side, if turns are followed."""
    turn, order = turn_of(table), in_order(table, table.all(Side)[-1].id)
    theirs = [side.id for side in order if table.get(Seat, side.seat).number == number]
    if turn and theirs:
        turn.side, turn.gone, turn.last = theirs[0], 0, 0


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
        turn.side, turn.gone, turn.last = id, 0, 0
        table.note("turn-of", side_label(table.get(Side, id)))
    elif turn:
        table.remove(turn)
        table.note("turns-off")
    if not table.changes:
        raise Refused()
    ask.kept["turns"] = bool(id)
