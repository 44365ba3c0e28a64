"""A combat that dice resolve. Each throw is a move, and may lead on to the next."""

from ...ask import Dial
from ...common_moves.dice import INPUTS, LARGEST_POOL, throw
from .changing import fighters, moved, put, seat_after, whose
from .pieces import Count, Rule, rules_of, seat_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase


def open_battle(table: "Table", ask: "Ask") -> None:
    rules = rules_of(table)
    able = [one for one in fighters(table, rules.damaged) if _left(table, one)]

    def name(count: Count) -> "Phrase":
        return whose(table, count)

    def of_seat(number: int) -> int:
        return sum([one.id for one in able if number and seat_of(table, one) == number])

    acting = of_seat(rules.turn)
    attacker = ask.piece("who-attacks", able, name, acting, bool(acting))
    others = [one for one in able if one is not attacker]
    pointed = any(one.id == ask.focus for one in others)
    likely = 0 if pointed else of_seat(seat_after(table, seat_of(table, attacker)))
    defender = ask.piece("attack-whom", others, name, likely)
    dials = [
        Dial("attack-dice", 1, LARGEST_POOL, rules.attack),
        Dial("defence-dice", 0, LARGEST_POOL, rules.defence),
    ]
    title = ("from-to", name(attacker), name(defender))
    rules.attack, rules.defence = ask.dials(title, dials)
    rules.attacker, rules.defender, rules.throws = attacker.id, defender.id, 0
    throw_again(table, ask)


def throw_again(table: "Table", ask: "Ask") -> None:
    rules = rules_of(table)
    sides = [table.get(Count, id) for id in (rules.attacker, rules.defender)]
    rule = {key: getattr(rules, key) for key in list(dict(INPUTS)) + ["armies"]}
    rules.throws += 1
    names, left = [whose(table, one) for one in sides], [_left(table, one) for one in sides]
    lost, dice, again = throw(ask, rule, names, left, rules.throws)
    seats = [seat_of(table, one) for one in sides]
    table.note("thrown", *(names + dice + lost + seats))
    for count, loss in zip(sides, lost):
        put(table, count, moved(table, count, loss * (table.get(Rule, count.rule).loses or -1)))
    ask.then = "throw" if again else ""


def _left(table: "Table", count: Count) -> int:
    """What it can lose before it is out."""
    rule = table.get(Rule, count.rule)
    if rule.loses:
        return max(0, (rule.lose_at - count.value) * rule.loses)
    return count.value - rule.low


DICE_MOVES = {"dice": open_battle, "throw": throw_again}
