"""What the table screen shows of a described game."""

from ...game import Area, Figure
from ...table import Seat
from .counts import fallen
from .goals import open_category
from .pieces import Count, Row, Rule, Rules, rules_of
from .shown import Shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table
    from ...words import Phrase


def areas_of(table: "Table") -> "list[Area]":
    rules, out, seats = rules_of(table), fallen(table), table.all(Seat)
    areas = {}
    for seat in seats:
        area = areas[seat.id] = Area(seat, ("seat", seat.number), [])
        acts = seat.number in (rules.turn, rules.dealer)
        area.mark = ("☠" if seat.id in out else "▶" * acts) + "★" * (seat.number == rules.holder)
        area.follows = True
    shared = areas[rules.id] = Area(rules, "shared", [])
    crowded = any(rule.sparse for rule in table.all(Rule))
    for count in table.all(Count):
        minor, counters = table.get(Rule, count.rule).minor, areas[count.owner].counters
        crowded |= minor and count.rival > 0
        if count.value or not minor:
            counter = Shown(count)
            plain = not (minor or count.rival or count.owner == rules.id)
            if plain and not any(one.main for one in counters):
                counter.main = True
            counters.append(counter)
    players = [areas[seat.id] for seat in seats]
    if crowded and players[2:]:  # there may be too many counters for a column each
        players[0].card = True
    if rules.health:
        from .figures import figure_areas

        return figure_areas(table, players, shared.counters)
    if rules.round and not rules.dealer and (rules.rounds or not rules.turn):
        shared.counters.append(Figure(rules, "round", _round(rules)))
    shared.shared = True
    if shared.counters and not any(area.counters or area.mark for area in players):
        return [shared]
    return players + [shared] * bool(shared.counters)


def _round(rules: Rules) -> int:
    return rules.rounds if 0 < rules.rounds == rules.round - 1 else rules.round


def headline(table: "Table") -> "Phrase":
    rules = rules_of(table)
    if rules.health and rules.round:
        return ("round-is", _round(rules))
    if rules.dealer:
        if rules.rounds and rules.round == rules.rounds + 1:
            return "last-round"
        limited = rules.round <= rules.rounds
        round = ("out-of", rules.round, rules.rounds) if limited else rules.round
        return ("deals", round, ("seat", rules.dealer))
    row = open_category(table) if rules.summed else None
    return ("next-row", ("text", row.name), row.number, len(table.all(Row))) if row else ""
