"""What a named move does, whether a player makes it or a turn begins with it."""

from .changing import count_of, moved, put
from .counts import still_in
from .pieces import Count, Foe, Named, Rule, rules_of, seat_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table

    Change = tuple[Count, int]  # and its new value


def touched(table: "Table", move: Named, player: int) -> "list[int]":
    """The numbers of the seats that it may touch."""
    if move.to == "player":
        return [player]
    if move.to == "holder":
        return [number for number in still_in(table) if number == rules_of(table).holder]
    return [number for number in still_in(table) if number != player]


def carry_out(table: "Table", move: Named, player: int, seats: "list[int]", amount: int) -> None:
    for count, value in changes_of(table, move, player, seats, amount):
        put(table, count, value)
    rules = rules_of(table)
    if move.marker and rules.holder != player:
        rules.holder = player
        table.note("takes", ("seat", player), ("text", rules.marker))


def ways_of(table: "Table", move: Named) -> "list[tuple[Rule, int]]":
    """Each kind of counter that it changes, with 1 if it adds or -1 if it takes."""
    ways = [
        (rule, (move.adds >> at & 1) - (move.takes >> at & 1))
        for at, rule in enumerate(table.all(Rule))
    ]
    return [way for way in ways if way[1]]


def counts_of(table: "Table", rule: int, player: int, *seats: int) -> "list[Count]":
    """Of one kind: the shared one, or those of `seats`, where they are kept for `player`."""
    if rule and table.get(Rule, rule).sparse:
        return [count_of(table, rule, seat, player) for seat in seats if seat != player]
    alike = [one for one in table.all(Count) if one.rule == rule and one.rival in (0, player)]
    return [count for count in alike if seat_of(table, count) in (0,) + seats]


def payees_of(table: "Table", move: Named, player: int, seats: "list[int]") -> "list[Count]":
    """The others' counters that get what the player spends."""
    if not any(rule.id == move.spends and way > 0 for rule, way in ways_of(table, move)):
        return []
    purses = counts_of(table, move.spends, player, player)
    return [one for one in counts_of(table, move.spends, player, *seats) if one not in purses]


def changes_of(
    table: "Table", move: Named, player: int, seats: "list[int]", amount: int
) -> "list[Change]":
    sums: dict[Count, int] = {}
    order: list[Count] = []
    steps = [(counts_of(table, rule.id, player, *seats), way) for rule, way in ways_of(table, move)]
    for counts, way in steps + [(counts_of(table, move.spends, player, player), -1)]:
        for count in counts:
            order += [count] * (count not in sums)
            sums[count] = sums.get(count, 0) + way * amount
    if payees := payees_of(table, move, player, seats):  # so none gets more than is paid
        purse = order[-1]
        share = min(amount, (purse.value - table.get(Rule, purse.rule).low) // len(payees))
        sums[purse] = 0
        for count in payees:
            sums[count] = moved(table, count, share) - count.value
            sums[purse] -= sums[count]
    return [(count, moved(table, count, sums[count])) for count in order]


def afflict(table: "Table", foes: "list[Foe]") -> None:
    """As their turn begins, a condition's move does to their health what it would to a player's."""
    health = table.get(Rule, rules_of(table).health)
    bit, harm = 1 << table.all(Rule).index(health), health.loses or -1
    for foe in foes:
        by = 0
        for move in table.all(Named):
            if move.per and foe.value:
                way = bool(move.adds & bit) - bool(move.takes & bit)
                by -= harm * way * move.amount * foe.stack(move.per)
        put(table, foe, moved(table, foe, by))
