"""Foes come and go, figures get conditions, and the turn follows initiative."""

from ...ask import Dial, Refused
from ...table import Tally
from .changing import fighters, pointed_seat, whose
from .counts import fallen
from .effects import afflict
from .figures import actors, condition_name
from .pieces import Breed, Count, Foe, kind_of, rules_of, seat_of
from .turns import begin_turn, count_round, tell_falls_first

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

MOST_FOES, MOST_BREEDS = 16, 12


def _standing(table: "Table") -> "list[Foe]":
    return [foe for foe in table.all(Foe) if foe.value]


def _in_play(table: "Table", actor: "Count | Breed") -> bool:
    if isinstance(actor, Count):
        return actor.owner not in fallen(table)
    return any(foe.rule == actor.id for foe in _standing(table))


def add_foes(table: "Table", ask: "Ask") -> None:
    standing = _standing(table)
    if len(standing) >= MOST_FOES:
        raise Refused(("most-foes", MOST_FOES))
    breeds = [one for one in table.all(Breed) if _in_play(table, one) or not one.made]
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
    taken = [foe.number for foe in standing if foe.rule == breed.id]
    if not taken and rules_of(table).acting != breed.id:
        breed.initiative = 0
    for number in [n for n in range(1, MOST_FOES + 1) if n not in taken][:count]:
        table.add(Foe, rule=breed.id, number=number, value=breed.start)


def _new_breed(table: "Table") -> Breed:
    """A letter whose foes are all gone is used again."""
    made = [one for one in table.all(Breed) if one.made]
    for breed in made:
        if not _in_play(table, breed):
            return breed
    return table.add(Breed, name=chr(ord("A") + len(made)), start=5, made=True)


def dismiss(table: "Table", ask: "Ask") -> None:
    foes = _standing(table)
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


def enter_initiative(table: "Table", ask: "Ask") -> None:
    """Everybody's, which starts a round. Foes who join a fight only take their place in it."""
    playing = [one for one in actors(table) if _in_play(table, one)]
    late = [one for one in playing if not one.initiative]
    joining = late and any(isinstance(one, Breed) and one.initiative for one in playing)
    for actor in sorted(late if joining else playing, key=lambda one: one.id):
        actor.initiative = ask.number("move.initiative", 1, 99, 10, label=_name(table, actor))
    if joining:
        table.note("initiative-set")
    else:
        _begin_round(table)


def next_actor(table: "Table", ask: "Ask") -> None:
    if not (rules_of(table).round and _pass_on(table)):
        _begin_round(table)


def _begin_round(table: "Table") -> None:
    rules = rules_of(table)
    rules.acting = rules.turn = 0
    if count_round(table) and not _pass_on(table):
        raise Refused("nobody-fits")


def _pass_on(table: "Table") -> bool:
    """Begins the next turn of this round, if there is one."""
    rules, order = rules_of(table), actors(table)
    done = [0] + [one.id for one in order]
    for actor in order[done.index(rules.acting) :]:
        if _in_play(table, actor):
            rules.acting, rules.turn = actor.id, 0
            table.note("turn", _name(table, actor), rules.round)
            if isinstance(actor, Count):
                rules.turn = seat_of(table, actor)
                begin_turn(table)
            afflict(table, [foe for foe in _standing(table) if foe.rule == actor.id])
            tell_falls_first(table)
            return True
    return False


def _name(table: "Table", actor: "Count | Breed") -> "Phrase":
    return whose(table, actor) if isinstance(actor, Count) else ("text", actor.name)


FIGURE_MOVES = {
    "turn": next_actor,
    "foes": add_foes,
    "dismiss": dismiss,
    "condition": set_condition,
    "initiative": enter_initiative,
}
