"""The course of a game: turns, passes of the deck, corrections and the end."""

from ...ask import Pick, Refused, flag
from ...ending import confirm_result, rank
from ...seats import verdict
from . import realm
from .realm import NAMES, USED, Prince, ask_prince, fortified, held, label, name, war_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask, Dial
    from ...table import Table
    from ...words import Phrase

REVEAL, DRAW = 2, 3
MARKERS = 12
ADD = "add"  # a row beside a prince's lands


def cards(prince: Prince) -> "tuple[int, int]":
    """How many the prince reveals in phase 2, and draws in phase 5."""
    return REVEAL + len(held(prince, realm.FARM)), DRAW + len(held(prince, realm.VILLAGE))


def this_pass(war: realm.War) -> int:
    return min(war.deck + 1, war.passes)


def next_turn(table: "Table", ask: "Ask") -> None:
    war = war_of(table)
    war.turn = war.turn % len(table.all(Prince)) + 1
    prince = table.get(Prince, war.turn)
    table.note("turn", name(prince.id), this_pass(war), war.passes)
    reminders: list[Phrase] = []
    monasteries = len(held(prince, realm.MONASTERY))
    realm.collect_tithe(table, ask, prince)
    if monasteries and not war.purse:
        reminders += [("turn-up", monasteries), "tithe"]
    if realm.rally(prince):
        reminders.append("rallies")
    if reminders:
        ask.report(("begins", name(prince.id)), reminders, ("ok",))


def whose_turn(table: "Table", ask: "Ask") -> None:
    """A correction, so nothing else happens."""
    war, prince = war_of(table), ask_prince(table, ask, "move.lead")
    if prince.id == war.turn:
        raise Refused()
    war.turn = prince.id
    table.note("begins", name(prince.id))


def deck(table: "Table", ask: "Ask") -> None:
    war = war_of(table)
    passes = war.passes

    def preview(times: int) -> "list[Phrase]":
        return ["last-pass" if times == passes else ("pass-starts", times + 1, passes)]

    times = ask.number("times-out", 0, passes, war.deck + 1, preview)
    if times == war.deck == passes:
        ask.then = "end"  # the players have played on from it once
    elif times == war.deck:
        raise Refused()
    war.deck = times
    table.note(*(("deck-done",) if times == passes else ("pass-starts", times + 1, passes)))


def correct_lands(table: "Table", ask: "Ask") -> None:
    """Show what a prince holds, and change any one thing in it."""
    war, prince = war_of(table), ask_prince(table, ask, "whose-lands")
    lands, who = prince.lands, name(prince.id)
    goods = ["depot"] * war.forts + ["merchant"] * war.horses

    def row(item: str) -> "Phrase":
        if item == ADD:
            return "add-land"
        if item in goods:
            return ("ticked" if getattr(prince, item) else "unticked", item)
        return ("times", label(item), lands.count(item)) if lands.count(item) > 1 else label(item)

    item = ask.choice(("holds-lands", who, len(lands)), realm.distinct(lands) + goods + [ADD], row)
    if item in goods:
        setattr(prince, item, not getattr(prince, item))
        table.note("became", ("whose", who, item), "yes" if getattr(prince, item) else "no")
        return
    old = "" if item == ADD else item
    land = old or ask.choice("add-land", realm.kinds(war), label, columns=3)
    owner, land = ask_land(table, ask, prince.id, land)
    if (owner, land) == (prince.id, old) or not (owner or old):
        raise Refused()
    if old:
        realm.lose(war, prince, old)
    if owner:
        realm.gain(war, table.get(Prince, owner), land)
    table.note("corrected", label(land), name(owner))


def ask_land(table: "Table", ask: "Ask", owner: int, land: str) -> "tuple[int, str]":
    kind, forts = realm.kind_of(land), war_of(table).forts
    owners = [0] + [prince.id for prince in table.all(Prince)]
    rows: list[Dial] = [Pick("owner", owners, owner, name)]
    if forts:
        rows.append(flag("fortress", fortified(land)))
    if kind in USED:
        rows.append(flag("is-" + NAMES[USED[kind]], land.lower() != kind))
    answers = ask.dials(NAMES[kind], rows)
    land = USED[kind] if kind in USED and answers[-1] else kind
    return answers[0], land.upper() if forts and answers[1] else land


def ending(table: "Table") -> "Phrase":
    """Why the game is over, or "" while it is not."""
    for prince in table.all(Prince):
        if not 0 < len(prince.lands) < MARKERS:
            return ("holds-lands", name(prince.id), len(prince.lands))
    war = war_of(table)
    return "deck-done" if war.deck >= war.passes else ""


def end(table: "Table", ask: "Ask") -> None:
    """The most points win, however the game ended. Coins count for nothing, and a tie is shared."""
    rank(table, [prince.points for prince in table.all(Prince)])
    princes = sorted(table.all(Prince), key=lambda prince: (-prince.points, prince.id))
    lines: list[Phrase] = [("would-end", verdict(table))]
    lines += [("scores", name(one.id), one.points) for one in princes]
    confirm_result(ask, ending(table) or "move.end", lines)
