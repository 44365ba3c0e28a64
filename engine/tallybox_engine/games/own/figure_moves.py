"""Foes come and go, and figures get conditions."""

from ...ask import Dial, Refused
from ...table import Tally
from .changing import fighters, pointed_seat, whose
from .figures import condition_name, standing_foes
from .pieces import Breed, Foe, kind_of, rules_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table

MOST_FOES, MOST_BREEDS = 16, 12


def add_foes(table: "Table", ask: "Ask") -> None:
    standing = standing_foes(table)
    if len(standing) >= MOST_FOES:
        raise Refused(("most-foes", MOST_FOES))
    breeds = [one for one in table.all(Breed) if standing_foes(table, one.id) or not one.made]
    names = {one.id: ("text", one.name) for one in breeds}
    ids = [one.id for one in breeds] + [0] * (len(breeds) < MOST_BREEDS)
    id = ask.choice("move.foes", ids, lambda id: names.get(id, "new-kind"), columns=2)
    breed = table.get(Breed, id) if id else _new_breed(table)
    room, name = MOST_FOES - len(standing), ("text", breed.name)
    dials = [
        Dial("how-many", 1, room, min(2, room)),
        Dial("foe-health", 1, breed.high, breed.start),
    ]
    count, breed.start = ask.dials(name, dials)
    table.note("foes-come", count, name, breed.start)
    for foe in table.all(Foe):
        if not foe.value:
            table.remove(foe)
    taken = [foe.number for foe in standing_foes(table, breed.id)]
    if not taken and rules_of(table).acting != breed.id:
        breed.initiative = 0
    for number in [n for n in range(1, MOST_FOES + 1) if n not in taken][:count]:
        table.add(Foe, rule=breed.id, number=number, value=breed.start)


def _new_breed(table: "Table") -> Breed:
    """A letter whose foes are all gone is used again."""
    made = [one for one in table.all(Breed) if one.made]
    for breed in made:
        if not standing_foes(table, breed.id):
            return breed
    return table.add(Breed, name=chr(ord("A") + len(made)), start=5, made=True)


def dismiss(table: "Table", ask: "Ask") -> None:
    foes = standing_foes(table)
    if not foes:
        raise Refused("no-foes")
    names = {foe.id: kind_of(table, foe) for foe in foes}
    ids = [0] + [foe.id for foe in foes]
    id = ask.choice("move.dismiss", ids, lambda id: names.get(id, "all-foes"), ask.focus)
    table.note("dismissed", names.get(id, "all-foes"))
    for foe in table.all(Foe):
        if id in (0, foe.id):
            table.remove(foe)


def set_condition(table: "Table", ask: "Ask") -> None:
    """One that is on or off turns over, and one that stacks asks how high."""
    figures, seat = fighters(table, rules_of(table).health), pointed_seat(table, ask.focus)
    likely = figures[seat - 1].id if seat else 0
    figure = ask.piece("whose-condition", figures, lambda one: whose(table, one), likely, True)
    conditions, who = table.all(Tally), whose(table, figure)
    stacks = [figure.stack(at + 1) for at in range(len(conditions))]
    at = ask.choice(
        who,
        list(range(len(conditions))),
        lambda at: (
            "ticked" if stacks[at] else "unticked",
            condition_name(conditions[at], stacks[at]),
        ),
        stacks.index(max(stacks)),
        columns=2,
    )
    condition, before = conditions[at], stacks[at]
    stacks[at] = int(not before)
    if condition.most > 1:
        stacks[at] = ask.number(who, 0, condition.most, before or 1, label=("text", condition.name))
    if stacks[at] == before:
        raise Refused()
    figure.marks += (stacks[at] - before) * 10**at
    told = "condition-on" if stacks[at] else "condition-off"
    table.note(told, who, condition_name(condition, stacks[at]))


FIGURE_MOVES = {"foes": add_foes, "dismiss": dismiss, "condition": set_condition}
