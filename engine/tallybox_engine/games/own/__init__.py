"""A game that is described as data: a user's file, a preset, the score pad or a bare result.

docs/own-games.md gives the description's form.
"""

from ...game import Game, MovesByName
from .areas import areas_of, headline
from .goals import endings
from .pieces import Breed, Count, Foe, Named, Row, Rule, Rules, Ruling, rules_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

_TURNS = ("turn", "round")
_SHEET = ("score", "sheet", "deal", "join")
_PLAIN = ("combat", "add", "minor", "marker", "declare", "pay")
_DICE = ("dice", "throw")
_FIGURES = ("condition", "foes", "initiative", "dismiss")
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
    if name in ("initiative", "turn") and rules_of(table).initiative:
        from .initiative import enter_initiative, next_actor

        (next_actor if name == "turn" else enter_initiative)(table, ask)
    elif name in _FIGURES:
        from .figure_moves import FIGURE_MOVES

        FIGURE_MOVES[name](table, ask)
    elif name in _TURNS:
        from .turns import TURN_MOVES

        TURN_MOVES[name](table, ask)
    elif name in _SHEET:
        from .sheet import SHEET_MOVES

        SHEET_MOVES[name](table, ask)
    elif name in _PLAIN:
        from .plain_moves import PLAIN_MOVES

        PLAIN_MOVES[name](table, ask)
    elif name in _DICE:
        from .battle import DICE_MOVES

        DICE_MOVES[name](table, ask)
    else:
        from .named_moves import play_named

        play_named(table, ask, _named(table, name))


def _named(table: "Table", name: str) -> Named:
    return table.all(Named)[_NAMED.index(name)]


def _label(table: "Table", name: str) -> "Phrase":
    return ("text", _named(table, name).name) if name in _NAMED else "move." + name


def _offered(table: "Table") -> "list[str]":
    from .choices import offered

    return offered(table)


def _opens(table: "Table") -> str:
    from .choices import opens

    return opens(table)


def _turn(table: "Table") -> int:
    rules = rules_of(table)
    return rules.round * 1000 + (rules.acting or rules.turn)


GAME = Game(
    "own",
    kinds=(Rules, Rule, Count, Ruling, Named, Row, Breed, Foe),
    setup=_setup,
    moves=MovesByName(_TURNS + _SHEET + _PLAIN + _DICE + _FIGURES + _NAMED, _play),
    areas=areas_of,
    end=_end,
    decided=lambda table: set(endings(table)),
    offered=_offered,
    opens=_opens,
    headline=headline,
    turn=_turn,
    start_with=_start_with,
    label=_label,
    inline=True,
)
