"""What a game declares. Games never draw: they describe areas, and the firmware lays them out."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any, TypeAlias

    from .ask import Ask, Dial
    from .table import Piece, Table
    from .words import Phrase

    Move: TypeAlias = Callable[[Table, Ask], None]


class Counter:
    """A piece's field on the table screen, which up and down change."""

    name: "Phrase" = ""  # in the history, if the label alone does not say whose it is
    main = False  # drawn large
    step = 1  # what up and down add
    first = False  # the cursor starts here, in a game that marks turns with ▶
    urgent = False  # close to ending the game, so others are scrolled away before it
    pips: int = False  # drawn as this many dots where they fit, or with True as `high` of them
    words: "Sequence[Phrase]" = ()  # shown in place of 0, 1, ...
    fixed = False  # only shown: the cursor passes over it
    down = False  # defeated: it is marked, and the cursor passes over it
    goes = False  # at 0 its area leaves the screen, as soon as the cursor has left it
    states: "Sequence[tuple[str, Phrase]]" = ()  # on a card: each condition's mark, and its name
    lift = ""  # the move that up opens while it is down
    then: "Callable[[Table, Any, int], None] | None" = None  # notes more, given the old value

    def __init__(self, piece: "Piece", field: str, label: "Phrase", low: int, high: int) -> None:
        self.piece, self.field, self.label, self.low, self.high = piece, field, label, low, high
        self.value: int = getattr(piece, field)


class Area:
    """One player's part of the table screen: up to 3 main counters, then the others."""

    mark = ""  # one glyph before the title, such as ▶ for whose turn it is
    team = 0
    follows = False  # when ▶ comes here, so does the cursor, even from a main counter
    card = False  # if any is, each shows its first counter, and the others only when selected
    shared = False  # nobody's, as the round is: it gets a line of its own, with no title

    def __init__(self, owner: "Piece", title: "Phrase", counters: "list[Counter]") -> None:
        self.owner, self.title, self.counters = owner, title, counters


class Figure(Counter):
    """A number that follows from the others, such as victory points. It is only shown."""

    fixed = True

    def __init__(self, piece: "Piece", label: "Phrase", value: int) -> None:
        super().__init__(piece, "id", label, 0, 0)
        self.value = value


class Resolver:
    """The bare arithmetic of a combat or a scoring, which needs no game set up.

    `solve` takes each input by name, and `tell` puts its result into one or two short lines.
    On the command line the first `needs` inputs must be given; the others keep their start.
    """

    def __init__(
        self,
        name: str,
        inputs: "Sequence[tuple[str, Dial]]",
        needs: int,
        solve: "Callable[..., dict[str, Any]]",
        tell: "Callable[[dict[str, Any]], list[Phrase]]",
    ) -> None:
        self.name, self.inputs, self.needs, self.solve, self.tell = name, inputs, needs, solve, tell


class MovesByName:
    """Many moves that one function plays."""

    def __init__(self, names: "Sequence[str]", play: "Callable[[str, Table, Ask], None]") -> None:
        self.names, self.play = names, play

    def __len__(self) -> int:
        return len(self.names)

    def __iter__(self) -> "Iterator[tuple[str, Move]]":
        return map(self._move, self.names)

    def _move(self, name: str) -> "tuple[str, Move]":
        return name, lambda table, ask: self.play(name, table, ask)


class Game:
    """One game's declaration. docs/adding-a-game.md explains each part."""

    def __init__(
        self,
        id: str,
        *,
        kinds: "Sequence[type[Piece]]" = (),
        setup: "Move",
        moves: "Sequence[tuple[str, Move]] | MovesByName",
        areas: "Callable[[Table], list[Area]]" = lambda table: [],
        end: "Move",
        decided: "Callable[[Table], object]" = lambda table: None,
        offered: "Callable[[Table], Sequence[str]] | None" = None,
        opens: "Callable[[Table], str]" = lambda table: "",
        headline: "Callable[[Table], Phrase]" = lambda table: "",
        turn: "Callable[[Table], int]" = lambda table: 0,
        resolvers: "Sequence[Resolver] | Callable[[], Sequence[Resolver]]" = (),
        secret: bool = False,
        label: "Callable[[Table, str], Phrase]" = lambda table, name: "move." + name,
        inline: bool = False,  # the menu itself lists the moves, as it does if there are up to 5
        carries: "Callable[[Table], dict[str, Any]]" = lambda table: {},  # for a rematch to recall
        start_with: "Callable[[Table, int], None]" = lambda table, number: None,
    ) -> None:
        self.id, self.kinds, self.setup, self.moves = id, kinds, setup, moves
        self.areas, self.end, self.decided = areas, end, decided
        self.offered = offered or (lambda table: [name for name, _ in moves])
        self.opens, self.headline, self.turn, self.secret = opens, headline, turn, secret
        self.label, self.inline = label, inline or len(moves) <= 5
        self.carries, self.start_with, self._resolvers = carries, start_with, resolvers

    @property
    def resolvers(self) -> "Sequence[Resolver]":
        return self._resolvers() if callable(self._resolvers) else self._resolvers
