"""The moves of a user's own game."""

from ...ask import Dial, Refused
from ...moves import ask_change
from ...table import Seat
from .pieces import Count, Rule, Shown, fallen, moved, name_of, note_fall, rules_of, seat_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

STRONGEST = 999


def _next(table: "Table", number: int) -> Seat:
    """The first player after that one who is still in, if anybody is."""
    seats, out = table.all(Seat), fallen(table)
    later = seats[number:] + seats[:number]
    return ([seat for seat in later if seat.id not in out] or later)[0]


def turn(table: "Table", ask: "Ask") -> None:
    rules, players = rules_of(table), len(table.all(Seat))
    seat = _next(table, rules.turn)
    if (seat.number - rules.first) % players <= (rules.turn - rules.first) % players:
        rules.round += 1
        if rules.rounds and rules.round == rules.rounds + 1:  # nobody gains in a turn not played
            rules.turn = seat.number
            table.note("last-round")
            return
    table.note("turn", ("seat", seat.number), rules.round)
    begin_turn(table, seat)


def begin_turn(table: "Table", seat: Seat) -> None:
    rules = rules_of(table)
    rules.turn = seat.number
    for count in table.all(Count):
        rule, before = table.get(Rule, count.rule), count.value
        if rule.resets:
            count.value = rule.start
        if count.owner in (seat.id, rules.id):
            count.value = moved(table, count, rule.gain)
        if count.value != before:
            table.note("set", name_of(table, count), count.value - before, count.value)
            note_fall(table, count)


def combat(table: "Table", ask: "Ask") -> None:
    rules = rules_of(table)
    targets = [count for count in table.all(Count) if count.rule == rules.damaged]
    # The cursor often rests on the counter of whoever is attacking.
    pointed = any(one.id == ask.focus and seat_of(table, one) != rules.turn for one in targets)
    rival = _next(table, rules.turn).number if rules.turn else 0
    likely = [count.id for count in targets if seat_of(table, count) == rival and not pointed]
    target = ask.piece(
        "attack-whom", targets, lambda count: name_of(table, count), sum(likely), pointed
    )
    name, before = name_of(table, target), target.value
    step = table.get(Rule, target.rule).loses or -1  # damage leads towards losing

    def resolve(attack: int, defence: int) -> "tuple[int, int, str]":
        """The damage, what is left, and who wins."""
        damage = max(0, attack - defence)
        winner = "attacker" if damage else "defender" if defence > attack else rules.ties
        return damage, moved(table, target, damage * step), winner + "-wins"

    def preview(attack: int, defence: int) -> "list[Phrase]":
        damage, left, winner = resolve(attack, defence)
        return [("damage", damage, before, left) if damage else "no-damage", winner]

    dials = [Dial("attack", 0, STRONGEST, 3), Dial("defence", 0, STRONGEST, 0)]
    attack, defence = ask.dials(("attack-on", name), dials, preview)
    damage, target.value, winner = resolve(attack, defence)
    seat = seat_of(table, target)
    if damage:
        table.note("hit", name, attack, defence, damage, target.value, seat)
    else:
        table.note("held", name, attack, defence, winner, seat)
    note_fall(table, target)


def add(table: "Table", ask: "Ask") -> None:
    count = ask.piece("move.add", table.all(Count), lambda one: name_of(table, one), pointed=True)
    ask_change(table, ask, Shown(table, count))


def marker(table: "Table", ask: "Ask") -> None:
    rules, seats = rules_of(table), table.all(Seat)
    if not rules.marker:
        raise Refused("not-allowed")
    name = ("text", rules.marker)
    others = [n for n in list(range(1, len(seats) + 1)) + [0] if n != rules.holder]
    pointed = sum([seat_of(table, one) for one in table.all(Count) if one.id == ask.focus])
    likely = pointed if pointed and pointed in others else _next(table, rules.holder).number
    rules.holder = ask.choice(
        ("who-takes", name), others, lambda n: ("seat", n) if n else "nobody", likely
    )
    if rules.holder:
        table.note("takes", ("seat", rules.holder), name)
    else:
        table.note("put-away", name)
