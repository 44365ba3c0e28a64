"""The moves that need no name in the file: combat, adding, paying, the marker, and going out."""

from ...ask import Dial, Refused
from ...moves import HIGHEST, ask_change
from ...table import Seat
from .changing import changed, count_of, fighters, moved, next_fall, pointed_seat, seat_after
from .counts import fallen
from .pieces import Count, Foe, Rule, Ruling, name_of, rules_of, seat_of
from .shown import Shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...game import Counter
    from ...table import Table
    from ...words import Phrase

STRONGEST = 999  # in a combat that counts in ones


def combat(table: "Table", ask: "Ask") -> None:
    rules = rules_of(table)
    targets = fighters(table, rules.damaged)
    # The cursor often rests on the counter of whoever is attacking.
    pointed = any(
        one.id == ask.focus and (one.number or seat_of(table, one) != rules.turn) for one in targets
    )
    rival = seat_after(table, rules.turn) if rules.turn else 0
    likely = [one.id for one in targets if seat_of(table, one) == rival and not pointed][:1]
    target = ask.piece(
        "attack-whom", targets, lambda count: name_of(table, count), sum(likely), pointed
    )
    name, before, rule = name_of(table, target), target.value, table.get(Rule, target.rule)
    way = rule.loses or -1  # damage leads towards losing

    def resolve(attack: int, defence: int) -> "tuple[int, int, str]":
        """The damage, what is left, and who wins."""
        damage = max(0, attack - defence)
        winner = "attacker" if damage else "defender" if defence > attack else rules.ties
        return damage, moved(table, target, damage * way), winner + "-wins"

    def preview(attack: int, defence: int) -> "list[Phrase]":
        damage, left, winner = resolve(attack, defence)
        return [("damage", damage, before, left) if damage else "no-damage", winner]

    step, most = rule.step or 1, HIGHEST if rule.step else STRONGEST
    dials = [Dial("attack", 0, most, 3 * step), Dial("defence", 0, most, 0)]
    dials[0].step = dials[1].step = step
    attack, defence = ask.dials(("attack-on", name), dials, preview)
    damage, target.value, winner = resolve(attack, defence)
    seat = seat_of(table, target)
    if damage:
        table.note("hit", name, attack, defence, damage, target.value, seat)
    else:
        table.note("held", name, attack, defence, winner, seat)
    changed(table, target, before)


def add(table: "Table", ask: "Ask") -> None:
    counts = table.all(Count) + [foe for foe in table.all(Foe) if foe.value or foe.id == ask.focus]
    count = ask.piece("move.add", counts, lambda one: name_of(table, one), pointed=True)
    ask_change(table, ask, Shown(count))


def pay_money(table: "Table", ask: "Ask") -> None:
    from ...common_moves.paying import pay

    rules, out, seats = rules_of(table), fallen(table), table.all(Seat)
    purses: dict[int, Counter] = {
        seat_of(table, count): Shown(count)
        for count in table.all(Count)
        if count.rule == rules.money and count.owner not in out
    }
    for number in pay(
        table, ask, purses, pointed_seat(table, ask.focus), rules.salary, rules.bankrupt
    ):
        if rules.bankrupt:
            _rule(table, seats[number - 1].id, "out")
            table.note("out", ("seat", number))


def add_to_minor(table: "Table", ask: "Ask") -> None:
    """The way to a counter that is off the table."""
    rules, numbers = (
        [one for one in table.all(Rule) if one.minor],
        range(1, len(table.all(Seat)) + 1),
    )
    minors = [one for one in table.all(Count) if table.get(Rule, one.rule).minor]
    owners = {seat_of(table, count) for count in minors}
    if any(rule.sparse for rule in rules):
        owners.update(numbers)
    seat = ask.choice(
        "whose-counter",
        sorted(owners),
        lambda number: ("seat", number) if number else "shared",
        pointed_seat(table, ask.focus),
    )
    found = {(one.rule, one.rival): one.value for one in minors if seat_of(table, one) == seat}
    unmade = [(one.id, n) for one in rules for n in numbers if one.sparse and seat not in (0, n)]
    keys = sorted(set(unmade + list(found)))

    def label(at: int) -> "Phrase":
        name, rival = ("text", table.get(Rule, keys[at][0]).name), keys[at][1]
        kind = ("kept-for", name, ("seat", rival)) if rival else name
        return ("became", kind, found.get(keys[at], 0))

    at = ask.choice(("seat", seat) if seat else "shared", list(range(len(keys))), label)
    ask_change(table, ask, Shown(count_of(table, keys[at][0], seat, keys[at][1])))


def marker(table: "Table", ask: "Ask") -> None:
    rules, seats = rules_of(table), table.all(Seat)
    if not rules.marker:
        raise Refused("not-allowed")
    name = ("text", rules.marker)
    others = [n for n in list(range(1, len(seats) + 1)) + [0] if n != rules.holder]
    pointed = pointed_seat(table, ask.focus)
    likely = pointed if pointed and pointed in others else seat_after(table, rules.holder)
    rules.holder = ask.choice(
        ("who-takes", name), others, lambda n: ("seat", n) if n else "nobody", likely
    )
    if rules.holder:
        table.note("takes", ("seat", rules.holder), name)
    else:
        table.note("put-away", name)


def declare(table: "Table", ask: "Ask") -> None:
    """Put a player out, keep one in, or leave it to their counters again."""
    rules, seats, out = rules_of(table), table.all(Seat), fallen(table)
    number = ask.choice(
        "in-or-out",
        [seat.number for seat in seats],
        lambda n: ("out", ("seat", n)) if seats[n - 1].id in out else ("seat", n),
        pointed_seat(table, ask.focus),
    )
    id, who = seats[number - 1].id, ("seat", number)
    rulings = [ruling for ruling in table.all(Ruling) if ruling.owner == id]
    counts = [count for count in table.all(Count) if count.owner == id]
    now = "counted" if not rulings else "out" if rulings[0].fell else "in"
    can_lose = any(table.get(Rule, count.rule).loses for count in counts)
    words = [word for word in ("out", "counted", "in")[: 3 if can_lose else 2] if word != now]
    likely = "in" if id in out and any(count.fell for count in counts) else None
    word = ask.choice(who, words, lambda word: "declare." + word, likely)
    _rule(table, id, word)
    for count in counts:
        if count.fell and word == "counted" and id not in out:  # only now does it put them out
            count.fell = next_fall(table)
    is_out = id in fallen(table)
    table.note("stays-in" if word == "in" else "out" if is_out else "is-in", who)
    if is_out and rules.dealer == number:
        rules.dealer = seat_after(table, number)


def _rule(table: "Table", owner: int, word: str) -> None:
    for ruling in table.all(Ruling):
        if ruling.owner == owner:
            table.remove(ruling)
    if word != "counted":
        table.add(Ruling, owner=owner, fell=next_fall(table) if word == "out" else 0)


PLAIN_MOVES = {
    "pay": pay_money,
    "combat": combat,
    "add": add,
    "minor": add_to_minor,
    "marker": marker,
    "declare": declare,
}
