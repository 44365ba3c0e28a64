"""Choosing the mode and the heroes."""

from ...table import Seat, Tally
from .fighters import BIG, MOST_HEALTH, SMALL, Fighter, Side, card_of
from .roster import FIRST, NAMES, entry
from .turns import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

# For each side in turn order, its team and who plays it. Of three people, the first plays two.
MODES = {
    "duel": ((1, 1), (2, 2)),
    "teams4": ((1, 1), (2, 2), (1, 3), (2, 4)),
    "teams3": ((1, 1), (2, 2), (1, 1), (2, 3)),
    "free3": ((1, 1), (2, 2), (3, 3)),
    "free4": ((1, 1), (2, 2), (3, 3), (4, 4)),
}
RECENT = 8
CUSTOM = "custom"


def setup(table: "Table", ask: "Ask") -> None:
    mode = ask.choice("mode", ("duel", "teams4", "teams3", "free3", "free4"), keep="mode")
    places = MODES[mode]
    seats = [table.add(Seat, number=n + 1) for n in range(max(seat for _, seat in places))]
    recent, last = ask.last.get("recent", FIRST), ask.last.get("heroes", [])
    heroes = recent + [CUSTOM] + NAMES
    chosen: list[str] = []
    for team, number in places:
        place = len(chosen)
        free = [name for name in last[place:] + recent if name not in chosen]
        likely = last[place] if place < len(last) and last[:place] == chosen else free[0]
        title: Phrase = ("hero-of", ("seat", number))
        if mode.startswith("teams"):
            title = ("team-hero-of", team, ("seat", number))
        name = ask.choice(title, heroes, likely=likely, alphabet=len(recent) + 1)
        chosen.append(name)
        seat = seats[number - 1]
        seat.role = (seat.role + " " + name).strip()
        side = table.add(Side, name=name, seat=seat.id, team=team)
        if name == CUSTOM:
            add_custom(table, ask, side, str(place))
        else:
            add_from_roster(table, ask, side)
    for place, side in enumerate(table.all(Side)):
        if chosen.count(side.name) > 1:
            side.twin = place + 1
    for seat in seats:
        twins = [side.twin for side in table.all(Side) if side.seat == seat.id]
        seat.twins = " ".join(map(str, twins)) if any(twins) else ""
    for fighter in table.all(Fighter):
        most = (ask.recall("limits") or {}).get(card_of(table, fighter))
        if most:
            fighter.listed = fighter.most
            fighter.health = fighter.most = most
    if ask.recall("turns"):
        table.add(Turn, side=table.all(Side)[0].id)
    newest = chosen + recent
    newest = [name for at, name in enumerate(newest) if name not in newest[:at] + [CUSTOM]]
    ask.kept["heroes"], ask.kept["recent"] = chosen, newest[:RECENT]


def add_from_roster(table: "Table", ask: "Ask", side: Side) -> None:
    heroes, sidekicks, resource = entry(side.name)
    variant = 0
    for title, options in (("which-hero", heroes), ("which-sidekick", sidekicks)):
        if len(options) > 1:
            names = [option[0][0] for option in options]
            variant = names.index(ask.choice(title, names, keep=side.name))
            break
    for options, hero in ((heroes, True), (sidekicks, False)):
        for name, count, health, summoned in options[variant % len(options)]:
            add_fighters(table, side, name, count, health, hero, summoned)
    if resource:
        name, value, most = resource
        if name == "size":
            big = ask.choice("which-size", ("big", "small"), lambda size: size + "-is", keep="size")
            value = BIG if big == "big" else SMALL
        table.add(Tally, owner=side.id, name=name, value=value, most=most)


def add_custom(table: "Table", ask: "Ask", side: Side, place: str) -> None:
    health = ask.number("hero-health", 1, MOST_HEALTH, 15, keep="health" + place)
    add_fighters(table, side, CUSTOM, 1, health, True)
    count = ask.number("sidekick-count", 0, 8, 0, keep="sidekicks" + place)
    health = 1  # more than three are always a group
    if 1 <= count <= 3:
        usual = 6 if count == 1 else 1
        keep = f"sidekick{place}x{count}"
        health = ask.number("sidekick-health", 1, MOST_HEALTH, usual, keep=keep)
    add_fighters(table, side, "sidekick", count, health, False)


def add_fighters(
    table: "Table",
    side: Side,
    name: str,
    count: int,
    health: int,
    hero: bool,
    summoned: bool = False,
) -> None:
    if count > 1 and health == 1:
        present = 0 if summoned else count
        table.add(Fighter, side=side.id, name=name, group=True, health=present, most=count)
        return
    for index in range(count):
        nth = index + 1 if count > 1 else 0
        table.add(Fighter, side=side.id, name=name, nth=nth, hero=hero, health=health, most=health)
