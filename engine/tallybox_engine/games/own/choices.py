"""Which moves a described game offers."""

from ...table import Tally
from .goals import open_category
from .pieces import Named, Rule, rules_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table


def offered(table: "Table") -> "list[str]":
    rules, kinds = rules_of(table), table.all(Rule)
    if rules.recorded:
        return []
    uses: list[tuple[str, object]] = [
        ("turn", rules.turn or rules.initiative),
        ("round", rules.round and not (rules.turn or rules.dealer or rules.initiative)),
        ("score", rules.summed),
        ("sheet", rules.summed),
        ("condition", table.all(Tally)),
        ("foes", rules.foes),
        ("initiative", rules.initiative),
    ]
    uses += [(f"named{at + 1}", not move.each_turn) for at, move in enumerate(table.all(Named))]
    uses += [
        ("dice" if rules.compare else "combat", rules.damaged),
        ("pay", rules.money),
        ("add", len(kinds) > bool(rules.summed)),
        ("minor", any(rule.minor for rule in kinds)),
        ("marker", rules.marker),
        ("round", rules.turn and rules.rounds and not rules.initiative),
        ("dismiss", rules.foes),
        ("deal", rules.dealer),
        ("join", rules.summed),
        ("declare", True),
    ]
    return [name for name, used in uses if used]


def opens(table: "Table") -> str:
    """The move that leads the list, if it is nearly always the one wanted."""
    names = offered(table) or ["end"]
    if names[0] == "score" and not (rules_of(table).dealer or open_category(table)):
        return "sheet"
    return names[0] if names[0] in ("end", "score", "add", "pay") and "minor" not in names else ""
