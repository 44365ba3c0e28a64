"""Entering initiative, and passing the turn in its order."""

from ...ask import Refused
from .changing import whose
from .counts import fallen
from .figures import actors, standing_foes
from .pieces import Breed, Count, rules_of, seat_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase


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
    from .turns import count_round

    rules = rules_of(table)
    rules.acting = rules.turn = 0
    if count_round(table) and not _pass_on(table):
        raise Refused("nobody-fits")


def _pass_on(table: "Table") -> bool:
    """Begins the next turn of this round, if there is one."""
    from .effects import afflict
    from .turns import begin_turn, tell_falls_first

    rules, order = rules_of(table), actors(table)
    done = [0] + [one.id for one in order]
    for actor in order[done.index(rules.acting) :]:
        if _in_play(table, actor):
            rules.acting, rules.turn = actor.id, 0
            table.note("turn", _name(table, actor), rules.round)
            if isinstance(actor, Count):
                rules.turn = seat_of(table, actor)
                begin_turn(table)
            afflict(table, standing_foes(table, actor.id))
            tell_falls_first(table)
            return True
    return False


def _name(table: "Table", actor: "Count | Breed") -> "Phrase":
    return whose(table, actor) if isinstance(actor, Count) else ("text", actor.name)


def _in_play(table: "Table", actor: "Count | Breed") -> bool:
    if isinstance(actor, Count):
        return actor.owner not in fallen(table)
    return bool(standing_foes(table, actor.id))
