"""A game's state: a flat table of pieces that notes every change made to them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Any, TypeVar

    from .words import Phrase

    P = TypeVar("P", bound="Piece")

_BATCH = 32  # items of changes, which makes about 150 bytes in a log


class Refused(Exception):
    """The move changes nothing. Its argument, if any, is a phrase that says why."""


class Piece:
    """Subclasses name a `kind` and declare int, bool or str fields, each with its default.

    Kinds and field names are stored in logs, so they are permanent.
    """

    id = 0
    kind = ""

    def __repr__(self) -> str:
        """The same after a power cut, so that a game's `decided` may return pieces."""
        return self.kind + str(self.id)

    if not TYPE_CHECKING:  # hidden, so that mypy still catches a misspelt field

        def __setattr__(self, field, value):
            before = getattr(self, field)
            if before != value and self._table:
                self._table.changed(self.id, field, before, value)
                object.__setattr__(self, field, value)


class Root(Piece):
    """Piece 0, which every game has."""

    kind = "game"
    made = 0  # the last id given out
    over = False
    together = False  # the players won or lost as one side
    waived = ""  # the marks of the endings that the players have said "Play on" to, while they last
    aside = 0  # the offset of the latest move that undo passes over, such as a roll of the dice
    draw = False  # those in first place have not won
    order = 0  # 1 if the highest score is the best, -1 if the lowest is, 0 if the game does not say
    unit = ""  # the word for what the seats' scores count, if the game's own does not say
    unit_text = ""  # or a user's text for it
    names = ""  # of the people, once they differ from the header's: see resuming.names_of()


class Seat(Piece):
    """A person at the table."""

    kind = "seat"
    number = 0  # from 1
    role = ""  # whom they play, as word keys between spaces
    twins = ""  # for each of those, the number that tells it from a namesake, or 0
    rank = 0  # once the game is over: the place of its side, or 0 if nobody won
    score = 0
    team = 0  # partners have one number, if the game knows its teams


class Tally(Piece):
    """A named number that belongs to another piece."""

    kind = "tally"
    owner = 0
    name = ""
    value = 0
    most = 0


class Spare(Piece):
    """A counter that the players added to the area of its owner."""

    kind = "spare"
    owner = 0
    value = 0


class Table:
    _only_seats = False

    def __init__(self, kinds: "Sequence[type[Piece]]" = ()) -> None:
        self._kinds = {cls.kind: cls for cls in [Root, Seat, Tally, Spare] + list(kinds)}
        self._pieces: dict[int, Any] = {}
        self._of_kind: dict[str, list[Any]] = {}
        # Of the move in hand, in batches, since a board's heap has no long free stretch. Each is
        # id, field, before, after, id, ... and a removal's `before` is the piece itself.
        self.changes: list[list[Any]] = []
        self.notes: list[Phrase] = []
        self._new = True
        self.root: Root = self._create(0, "game")

    def all(self, cls: "type[P]") -> "list[P]":
        """The pieces of one kind, oldest first."""
        return self._of_kind.get(cls.kind, [])[:]

    def get(self, cls: "type[P]", id: int) -> "P":
        piece: P = self._pieces[id]
        if not isinstance(piece, cls):
            raise KeyError(id)
        return piece

    def add(self, cls: "type[P]", **fields: "int | str") -> "P":
        if self._new:  # a setup is never undone, and its changes would be one large list
            self.changes = []
        self.root.made += 1
        piece: P = self._create(self.root.made, cls.kind)
        self.changed(piece.id, "kind", "", cls.kind)
        for field in sorted(fields):
            setattr(piece, field, fields[field])
        return piece

    def remove(self, piece: Piece) -> None:
        """The piece keeps its last values, and takes no more changes."""
        self.changed(piece.id, "kind", piece, "")
        self._drop(piece.id)

    def changed(self, *change: object) -> None:
        if not self.changes or len(self.changes[-1]) == _BATCH:
            self.changes.append([])
        self.changes[-1].extend(change)

    def note(self, *phrase: "Phrase") -> None:
        """Say what happened. A move's first note is its line in the history."""
        self.notes.append(phrase)

    def commit(self) -> None:
        self.changes, self.notes, self._new = [], [], False

    def roll_back(self) -> None:
        while self.changes:
            self.apply(reverse(self.changes.pop()))
        self.commit()

    def logged_changes(self) -> "Iterator[list[Any]]":
        """The move's changes as a log has them, a few at a time."""
        for batch in self.changes:
            start = 0
            for at in range(2, len(batch), 4):
                piece = batch[at]
                if isinstance(piece, Piece):  # each field goes back first, so that undo restores it
                    yield batch[start : at - 2]
                    for name in sorted(piece.__dict__):
                        if _differs(piece, name):
                            yield [piece.id, name, getattr(piece, name), getattr(type(piece), name)]
                    yield [piece.id, "kind", piece.kind, ""]
                    start = at + 2
            yield batch[start:]

    def apply(self, changes: "list[Any]") -> None:
        """Set each field to its value after the change, with no rule run and nothing noted."""
        for at in range(0, len(changes), 4):
            id, field, _, value = changes[at : at + 4]
            if field != "kind":
                self._put(id, field, value)
            elif isinstance(value, Piece):
                self._place(value)
            elif value:
                self._create(id, value)
            else:
                self._drop(id)

    def snapshot(self) -> "list[Any]":
        return list(self.logged_pieces())

    def logged_pieces(self) -> "Iterator[list[Any]]":
        for id in sorted(self._pieces):
            yield [id, self._pieces[id].kind, _fields(self._pieces[id])]

    def restore(self, snapshot: "Iterable[Any]") -> None:
        self._pieces, self._of_kind, self._new = {}, {}, False
        for id, kind, fields in snapshot:
            self._create(id, kind)
            for field in fields:
                self._put(id, field, fields[field])
        self.root = self._pieces[0]

    def keep_only_seats(self) -> None:
        """Let the game's own pieces go, now and when a log brings more. A result needs none."""
        self._only_seats = True
        seats = self.all(Seat)
        self._pieces = {piece.id: piece for piece in [self.root] + seats}
        self._of_kind = {"game": [self.root], "seat": seats}

    def _create(self, id: int, kind: str) -> "Any":
        self._drop(id)
        piece = self._kinds.get(kind, Piece)()
        object.__setattr__(piece, "id", id)
        if piece.kind != kind:  # a reader without the game's rules still follows its log
            object.__setattr__(piece, "kind", kind)
        if not self._only_seats or kind in ("game", "seat"):
            self._place(piece)
        return piece

    def _place(self, piece: Piece) -> None:
        object.__setattr__(piece, "_table", self)
        self._pieces[piece.id] = piece
        others = self._of_kind.setdefault(piece.kind, [])
        others.append(piece)
        if len(others) > 1 and others[-2].id > piece.id:  # an undo has brought it back
            others.sort(key=lambda other: other.id)

    def _drop(self, id: int) -> None:
        piece = self._pieces.pop(id, None)
        if piece:
            self._of_kind[piece.kind].remove(piece)
            object.__setattr__(piece, "_table", None)

    def _put(self, id: int, field: str, value: "int | str") -> None:
        # The piece is missing if the record that added it was damaged.
        if id in self._pieces and _is_field(field):
            object.__setattr__(self._pieces[id], field, value)


def reverse(changes: "list[Any]") -> "list[Any]":
    """The changes that take these back."""
    back: list[Any] = []
    for at in range(len(changes) - 4, -1, -4):
        back.extend((changes[at], changes[at + 1], changes[at + 3], changes[at + 2]))
    return back


def _is_field(name: str) -> bool:
    return name[0] != "_" and name != "id" and name != "kind"


def _fields(piece: Piece) -> "dict[str, int | str]":
    return {name: value for name, value in piece.__dict__.items() if _differs(piece, name)}


def _differs(piece: Piece, name: str) -> bool:
    """From its default, which is zero for a field that its class lacks."""
    return _is_field(name) and (getattr(piece, name) or 0) != (getattr(type(piece), name, 0) or 0)
