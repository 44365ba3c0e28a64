"""Makes a play for the archive from what somebody typed, in `tallybox add` or a spreadsheet."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from tallybox_engine.result import COOPERATIVE, DRAW, EVERYBODY, NOBODY, Result

from ..archive import Archive, Entry
from ..archive.added_play import AddedPlay
from ..own_games import presets
from ..problem import Problem, about
from ..terminal import plain
from ..typed.results import MOST_PLAYERS, Scores, Winners
from ..words.titles import built_in


class Habits:
    """How each title was last scored, and whether it was last played together."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.orders: dict[str, int] = {}
        self.together: dict[str, bool] = {}
        for entry in entries:
            if entry.title and entry.state == "finished" and not entry.hidden:
                self.note(entry.title, entry.result)

    def follow(self, merged: Mapping[str, str]) -> None:
        """A title that is merged into another is scored as that one is."""
        for old, title in merged.items():
            if title.casefold() in self.orders:
                self.orders[old] = self.orders[title.casefold()]
            self.together[old] = self.cooperative(title)

    def cooperative(self, title: str) -> bool:
        """A title that is new to the book may be a preset's."""
        if title.casefold() not in self.together:
            preset = presets.find(title)
            said = preset and presets.in_language(preset, "en").get("cooperative")
            self.together[title.casefold()] = bool(said)
        return self.together[title.casefold()]

    def note(self, title: str, result: Result) -> None:
        if result.order:
            self.orders[title.casefold()] = result.order
        if len(result.ranks) > 1:
            self.together[title.casefold()] = result.kind == COOPERATIVE


class Spellings:
    """Titles and names keep the letter case in which the archive first met them."""

    def __init__(self, archive: Archive) -> None:
        entries = archive.entries()
        self._titles = _by_folding(entry.title for entry in entries)
        names = [player.name for entry in entries for player in entry.players]
        self._names = _by_folding([*names, *archive.merges().people])

    def apply(self, play: AddedPlay) -> AddedPlay:
        play.title = self._titles.setdefault(play.title.casefold(), play.title)
        play.names = [self._names.setdefault(name.casefold(), name) for name in play.names]
        return play


def new_play(
    title: str,
    names: Sequence[str],
    scores: Scores,
    winners: Winners = (),
    order: int = 0,
    *,
    ranks: Sequence[int] = (),
    teams: Sequence[str] = (),
    kind: str = "",
    guests: Sequence[int] = (),
    habits: Habits | None = None,
) -> AddedPlay:
    """The `ranks` say who won, or else the `winners`, or else the scores, or else nothing does."""
    with about("title"):
        if not title:
            raise Problem("The game has no title. Give one.")
    with about("players"):
        check_names([name for seat, name in enumerate(names, 1) if seat not in guests])
        if len(names) > MOST_PLAYERS:
            raise Problem(f"There are {len(names)} players. Give 1 to {MOST_PLAYERS}.")
    habits = habits or Habits()
    order = order or habits.orders.get(title.casefold(), 0)
    result = Result(list(scores), order=order, teams=numbered_teams(teams))
    undecided = not (any(ranks) or winners or any(score is not None for score in scores))
    if any(ranks):
        result.ranks, result.draw = list(ranks), winners == DRAW
    elif not undecided:
        result.place(winners)
    # A game with rules of its own can end with no winner, and be no cooperation.
    said = winners == EVERYBODY or (winners == NOBODY and not built_in(title))
    all_won = len(result.winners) == len(names) > 1
    if kind or said or (all_won and habits.cooperative(title)):
        result.kind = Result(scores, kind=kind or COOPERATIVE).kind
    habits.note(title, result)
    return AddedPlay(title, list(names), result, undecided, list(guests))


def check_names(names: Sequence[str]) -> None:
    folded = Counter(name.casefold() for name in names)
    for name in filter(None, names):
        if folded[name.casefold()] > 1:
            raise Problem(f"{plain(name)} plays twice. Give each player a name of their own.")


def numbered_teams(labels: Sequence[str]) -> list[int]:
    """Each team goes by its first seat. A seat with no label is on its own."""
    folded = [label.casefold() for label in labels]
    return [folded.index(label) + 1 if label else at for at, label in enumerate(folded, 1)]


def _by_folding(texts: Iterable[str]) -> dict[str, str]:
    return {text.casefold(): text for text in reversed(list(texts))}
