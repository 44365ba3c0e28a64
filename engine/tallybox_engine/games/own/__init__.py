"""A game that is described as data: a user's file, a preset, the score pad or a bare result.

docs/own-games.md gives the description's form.
"""

from ...game import Game, MovesByName
from .areas import areas_of, sheet_headline
from .goals import endings, open_category
from .pieces import Count, Named, Row, Rule, Rules, Ruling, rules_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

_TURNS = ("turn", "round")
_SHEET = ("score", "sheet", "deal", "join")
_PLAIN = ("combat", "add", "minor", "marker", "declare")
_NAMED = ("named1", "named2", "named3", "named4", "named5", "named6")


def _setup(table: "Table", ask: "Ask") -> None:
    from .setup import set_up

    set_up(table, ask)


def _end(table: "Table", ask: "Ask") -> None:
    from .result import end

    end(table, ask)


def _start_with(table: "Table", number: int) -> None:
    from .turns import start_with

    start_with(table, number)


def _play(name: str, table: "Table", ask: "Ask") -> None:
    if name in _TURNS:
        from .turns import TURN_MOVES

        TURN_MOVES[name](table, ask)
    elif name in _SHEET:
        from .sheet import SHEET_MOVES

        SHEET_MOVES[name](table, ask)
    elif name in _PLAIN:
        from .plain_moves import PLAIN_MOVES

        PLAIN_MOVES[name](table, ask)
    else:
        from .named_moves import play_named

        play_named(table, ask, _named(table, name))


def _named(table: "Table", name: str) -> Named:
    return table.all(Named)[_NAMED.index(name)]


def _label(table: "Table", name: str) -> "Phrase":
    return ("text", _named(table, name).name) if name in _NAMED else "move." + name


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
    uses += [(name, not move.each_turn) for name, move in zip(_NAMED, table.all(Named))]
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


GAME = Game(
    "own",
    kinds=(Rules, Rule, Count, Ruling, Named, Row),
    setup=_setup,
    moves=MovesByName(_TURNS + _SHEET + _PLAIN + _NAMED, _play),
    areas=areas_of,
    end=_end,
    decided=lambda table: set(endings(table)),
    offered=offered,
    opens=_opens,
    headline=sheet_headline,
    turn=lambda table: rules_of(table).round * 10 + rules_of(table).turn,
    start_with=_start_with,
    label=_label,
    inline=True,
)
