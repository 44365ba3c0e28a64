"""A game of figures, which are the players and their foes: their order, and how they show."""

from ...game import Area
from ...table import Tally
from .pieces import Breed, Count, Foe, rules_of
from .shown import Shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game import Counter
    from ...table import Table
    from ...words import Phrase


def actors(table: "Table") -> "list[Count | Breed]":
    """The players' figures and the kinds of foe, in the order of their turns.

    Ties go to the players, and those without initiative come last.
    """
    rules = rules_of(table)
    found: list[Count | Breed] = [one for one in table.all(Count) if one.rule == rules.health]
    found += table.all(Breed)
    return sorted(
        found, key=lambda one: (not one.initiative, -one.initiative * rules.initiative, one.id)
    )


def standing_foes(table: "Table", breed: int = 0) -> "list[Foe]":
    """Of one kind, or of all."""
    return [foe for foe in table.all(Foe) if foe.value and breed in (0, foe.rule)]


def condition_name(condition: Tally, stack: int) -> "Phrase":
    name = ("text", condition.name)
    return ("nth", name, stack) if stack and condition.most > 1 else name


def _states(table: "Table", figure: Count) -> "list[tuple[str, Phrase]]":
    """A mark is the stack, and the name's first letter or, if another starts alike, two."""
    conditions, found = table.all(Tally), []
    initials = [one.name[0] for one in conditions]
    for at, condition in enumerate(conditions):
        if stack := figure.stack(at + 1):
            mark = condition.name[: 1 + (initials.count(initials[at]) > 1)]
            found.append((str(stack) * (stack > 1) + mark, condition_name(condition, stack)))
    return found


class Marked(Shown):
    """A figure's health."""

    main = True

    if not TYPE_CHECKING:  # to mypy these are plain fields
        states = property(lambda self: _states(self.piece._table, self.piece))
        goes = property(lambda self: self.piece.number > 0)


class Standee(Marked, Area):
    """A foe's health, which is also its area, to spare the heap."""

    follows = True

    if not TYPE_CHECKING:
        owner = property(lambda self: self.piece)
        title = property(lambda self: self.label)
        counters = property(lambda self: [self])


def figure_areas(table: "Table", players: "list[Area]", shared: "list[Counter]") -> "list[Area]":
    """Every shared counter, such as a boss's health, stands among the figures."""
    rules, foes = rules_of(table), sorted(table.all(Foe), key=lambda foe: foe.number)
    areas: list[Area] = []
    for actor in actors(table):
        for area in players:
            if isinstance(actor, Count) and area.owner.id == actor.owner:
                others = [one for one in area.counters if one.piece is not actor]
                area.counters, area.card = [Marked(actor)] + others, True
                areas.append(area)
        for foe in foes:
            if foe.rule == actor.id:
                areas.append(Standee(foe))
                if rules.acting == actor.id:
                    areas[-1].mark = "▶"
    at = 0 if rules.initiative else len(players)
    return areas[:at] + [Area(one.piece, one.label, [one]) for one in shared] + areas[at:]
