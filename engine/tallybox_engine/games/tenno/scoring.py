"""The hidden scores, the end and the tie-break."""

from ...ask import Dial, Refused
from ...ending import ask_result, rank
from ...moves import unanswered
from .bout import ask_card
from .cards import CARDS, worth
from .clans import HAND, Clan, play_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table

MOST_POINTS = 999


def decided(table: "Table") -> "set[tuple[int, int]]":
    """Each loss that cannot be refilled. None is new between the ronin's two attacks."""
    gaps = {(one.seat, nth) for one in table.all(Clan) for nth in range(HAND + 1, one.lost + 1)}
    return gaps - set(unanswered(table, gaps)) if play_of(table).foe else gaps


def ask_totals(table: "Table", ask: "Ask", shown: bool) -> None:
    """The dials start from the hidden scores only if those may be `shown`."""
    clans = table.all(Clan)
    dials = [Dial(clan.name(), 0, max(MOST_POINTS, clan.pts), clan.pts * shown) for clan in clans]
    for clan, points in zip(clans, ask.dials("prisoner-points", dials)):
        clan.pts = points


def add_up(ask: "Ask", title: str, clan: Clan) -> int:
    total = 0
    while card := ask_card(ask, (title, clan.name(), total), "counted"):
        total += worth(card)
    return total


def count_prisoners(table: "Table", ask: "Ask") -> None:
    for clan in table.all(Clan):
        clan.pts = add_up(ask, "prisoners-of", clan)


def agree(ask: "Ask", title: str) -> None:
    if ask.report(title, ["scores-hidden"], ("cancel", "show")) == "cancel":
        raise Refused()


def look(table: "Table", ask: "Ask") -> None:
    """The look is logged before the scores show, so it stays however that screen is left."""
    agree(ask, "move.scores")
    table.note("looked")
    ask.then, ask.aside = "totals", True


def correct(table: "Table", ask: "Ask") -> None:
    ask_totals(table, ask, True)
    if not table.changes:
        raise Refused()
    table.note("corrected")


def end(table: "Table", ask: "Ask") -> None:
    """What B can leave must not show the hidden scores, since a ninth loss may be a slip."""
    clans, counted = table.all(Clan), play_of(table).counted
    ways = ["by-cards", "by-totals"]
    if counted or any(clan.gone or clan.pts for clan in clans):
        ways.insert(0, "by-bouts")
    followed = counted or all(clan.known() for clan in clans)
    way = ask_result(ask, "how-to-score", ways, likely=ways[0] if followed else "by-cards")
    hidden = way == "by-bouts" and not counted
    if hidden and not unanswered(table, decided(table)):
        agree(ask, "by-bouts")
    if way == "by-totals":
        ask_totals(table, ask, counted)
    if way == "by-cards":
        count_prisoners(table, ask)

    scores = [clan.pts for clan in clans]
    best = max(scores)
    tied = scores.count(best) > 1
    for clan in clans:
        if tied and clan.pts == best:
            if hidden and clan.known():
                left = sum(worth(card) for card in CARDS if clan.has(card))
            else:
                left = add_up(ask, "cards-left-of", clan)
            scores[clan.seat - 1] += left
            table.note("tie-break", clan.name(), best, left, best + left)
    rank(table, scores, unit="unit-tied" if tied else "")
    if tied and not hidden:
        ask.report("leaders-tied", table.notes + ["tie-rule"], ("ok",))
