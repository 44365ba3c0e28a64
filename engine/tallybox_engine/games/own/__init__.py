"""A game that is described as data: a user's file, a preset, the score pad or a bare result.

docs/own-games.md gives the description's form.
"""

from ...game import Area, Figure, Game
from ...table import Seat
from .counts import Shown, fallen
from .goals import decided
from .named import play_named
from .pieces import MOST_NAMED, Count, Named, Row, Rule, Rules, Ruling, rules_of
from .play import add, add_to_minor, combat, declare, marker
from .sheet import correct, deal, join, open_category, score, sheet_headline
from .turns import next_round, next_turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...game import Move
    from ...table import Table
    from ...words import Phrase


def _setup(table: "Table", ask: "Ask") -> None:
    from .on_demand.setup import set_up

    set_up(table, ask)


def _end(table: "Table", ask: "Ask") -> None:
    from .on_demand.result import end

    end(table, ask)


def _named(at: int) -> "tuple[str, Move]":
    return f"named{at + 1}", lambda table, ask: play_named(table, ask, table.all(Named)[at])


def _label(table: "Table", name: str) -> "Phrase":
    if name.startswith("named"):
        return ("text", table.all(Named)[int(name[5:]) - 1].name)
    return "move." + name


def areas_of(table: "Table") -> "list[Area]":
    rules, out, seats = rules_of(table), fallen(table), table.all(Seat)
    areas = {}
    for seat in seats:
        area = areas[seat.id] = Area(seat, ("seat", seat.number), [])
        acts = seat.number in (rules.turn, rules.dealer)
        area.mark = ("☠" if seat.id in out else "▶" * acts) + "★" * (seat.number == rules.holder)
        area.follows = True
    shared = areas[rules.id] = Area(rules, "shared", [])
    for count in table.all(Count):
        minor, counters = table.get(Rule, count.rule).minor, areas[count.owner].counters
        if count.value or not minor:
            counter = Shown(table, count)
            plain = not (minor or count.rival or count.owner == rules.id)
            if plain and not any(one.main for one in counters):
                counter.main = True
            counters.append(counter)
    if rules.round and not rules.dealer and (rules.rounds or not rules.turn):
        round = rules.rounds if rules.round == rules.rounds + 1 else rules.round
        shared.counters.append(Figure(rules, "round", round))
    shared.shared = True
    players = [areas[seat.id] for seat in seats]
    if shared.counters and not any(area.counters or area.mark for area in players):
        return [shared]
    return players + [shared] * bool(shared.counters)


def offered(table: "Table") -> "list[str]":
    rules, kinds = rules_of(table), table.all(Rule)
    if rules.recorded:
        return []
    uses: list[tuple[str, object]] = [
        ("turn", rules.turn),
        ("round", rules.round and not (rules.turn or rules.dealer)),
        ("score", rules.summed),
        ("sheet", rules.summed),
    ]
    uses += [(f"named{at + 1}", not move.each_turn) for at, move in enumerate(table.all(Named))]
    uses += [
        ("combat", rules.damaged),
        ("add", len(kinds) > bool(rules.summed)),
        ("minor", any(rule.minor for rule in kinds)),
        ("marker", rules.marker),
        ("round", rules.turn and rules.rounds),
        ("deal", rules.dealer),
        ("join", rules.summed),
        ("declare", True),
    ]
    return [name for name, used in uses if used]


def _opens(table: "Table") -> str:
    """The move that leads the list, if it is nearly always the one wanted."""
    names = offered(table) or ["end"]
    if names[0] == "score" and not (rules_of(table).dealer or open_category(table)):
        return "sheet"
    return names[0] if names[0] in ("end", "score", "add") and "minor" not in names else ""


_MOVES: "list[tuple[str, Move]]" = [
    ("turn", next_turn),
    ("round", next_round),
    ("score", score),
    ("sheet", correct),
    ("combat", combat),
    ("add", add),
    ("minor", add_to_minor),
    ("marker", marker),
    ("deal", deal),
    ("join", join),
    ("declare", declare),
]

GAME = Game(
    "own",
    kinds=(Rules, Rule, Count, Ruling, Named, Row),
    setup=_setup,
    moves=_MOVES + [_named(at) for at in range(MOST_NAMED)],
    areas=areas_of,
    end=_end,
    decided=decided,
    offered=offered,
    opens=_opens,
    headline=sheet_headline,
    turn=lambda table: rules_of(table).round * 10 + rules_of(table).turn,
    label=_label,
    inline=True,
)
