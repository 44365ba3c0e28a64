"""Makes a play for the archive from what somebody typed, in `tallybox add` or a spreadsheet."""

from collections.abc import Iterable, Sequence

from ..archive import Archive
from ..archive.added_play import AddedPlay
from ..archive.ranking import HIGHEST, LOWEST, NOBODY, Scores, Winners, order_of, ranks_of
from ..problem import Problem
from ..terminal import plain
from ..typed.results import MOST_PLAYERS
from ..words.titles import built_in


class Spellings:
    """Titles and names keep the letter case in which the archive first met them."""

    def __init__(self, archive: Archive) -> None:
        entries = archive.entries()
        self._titles = _by_folding(entry.title for entry in entries)
        self._names = _by_folding(player.name for entry in entries for player in entry.players)

    def apply(self, play: AddedPlay) -> AddedPlay:
        play.title = self._titles.setdefault(play.title.casefold(), play.title)
        play.names = [self._names.setdefault(name.casefold(), name) for name in play.names]
        return play


def new_play(
    title: str, names: Sequence[str], scores: Scores, winners: Winners, lowest: bool
) -> AddedPlay:
    """The highest score wins, unless `winners` or `lowest` says otherwise."""
    if not title:
        raise Problem("The game has no title. Give one.")
    if not 0 < len(names) <= MOST_PLAYERS:
        raise Problem(f"There are {len(names)} players. Give 1 to {MOST_PLAYERS}.")
    folded = [name.casefold() for name in names]
    for name in filter(None, names):
        if folded.count(name.casefold()) > 1:
            raise Problem(f"{plain(name)} plays twice. Give each player a name of their own.")
    if not winners and all(score is None for score in scores):
        raise Problem("Nothing says who won. Give the scores, or a winner, everybody or nobody.")
    if winners and not isinstance(winners, str):
        won = [seat in winners for seat in range(1, len(names) + 1)]
        lowest = lowest or order_of(scores, won) == LOWEST
    return AddedPlay(
        title=title,
        names=list(names),
        ranks=ranks_of(scores, winners, LOWEST if lowest else HIGHEST),
        scores=scores,
        cooperative=isinstance(winners, str) and not (winners == NOBODY and built_in(title)),
        lowest=lowest,
    )


def _by_folding(texts: Iterable[str]) -> dict[str, str]:
    return {text.casefold(): text for text in reversed(list(texts))}
