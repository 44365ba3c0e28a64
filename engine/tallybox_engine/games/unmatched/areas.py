"""What the table screen shows of each side."""

from ...game import Area, Counter
from ...table import Tally
from .fighters import Fighter, Side, eliminated, note_defeat, own_label, side_label
from .turns import actions_counter, on_turn, turn_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table


def areas_of(table: "Table") -> "list[Area]":
    sides, out = table.all(Side), eliminated(table)
    counters: dict[int, list[Counter]] = {side.id: [] for side in sides}
    for fighter in table.all(Fighter):
        counter = Counter(fighter, "health", own_label(fighter), 0, fighter.most)
        twin = table.get(Side, fighter.side).twin
        if twin:
            counter.name = ("twin", counter.label, twin)
        counter.main, counter.pips, counter.then = fighter.hero, fighter.group, note_defeat
        # An empty group stays within reach, since up is how its members arrive and return.
        counter.down = fighter.side in out or not (fighter.health or fighter.group)
        counter.lift = "revive"
        counters[fighter.side].append(counter)
    for tally in table.all(Tally):
        if tally.owner not in out:
            whose = side_label(table.get(Side, tally.owner))
            counter = Counter(tally, "value", tally.name, 0, tally.most)
            counter.name = ("tally", whose, tally.name)
            if tally.name == "size":
                counter.name, counter.words = whose, ("small", "big")
            counters[tally.owner].append(counter)
    turn, playing = turn_of(table), on_turn(table)
    if turn:
        theirs = counters[playing]
        theirs.insert(sum([one.main for one in theirs]), actions_counter(table, turn))
    teams = len(sides) > max(side.team for side in sides)
    areas = [Area(side, side_label(side), counters[side.id]) for side in sides]
    for area, side in zip(areas, sides):
        area.team = side.team if teams else 0
        area.mark = "▶" if side.id == playing else ""
    return areas[::2] + areas[1::2] if teams else areas  # partners side by side
