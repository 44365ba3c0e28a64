"""A game that a user has described in a file. docs/own-games.md gives the description's form."""

from ...game import Area, Figure, Game
from ...table import Seat
from . import ending, play
from .pieces import Count, Rule, Rules, Shown, fallen, rules_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...ask import Ask
    from ...table import Table


def setup(table: "Table", ask: "Ask") -> None:
    """It copies the description into pieces, so that a log stands alone."""
    game = ask.given()
    fewest, most = game["players"]
    players = ask.number("players", fewest, most, 2, keep="players") if fewest < most else most
    seats = [table.add(Seat, number=at + 1) for at in range(players)]
    rules = table.add(Rules, marker=game.get("marker", ""), rounds=game.get("rounds", 0))
    shared = len([one for one in game["counters"] if one.get("shared")])
    if players + bool(shared) > 4 and len(game["counters"]) > 1:
        rules.headline = game.get("shown") or game["title"]
    for given in game["counters"]:
        rule = _add_rule(table, ask, given)
        for owner in [rules.id] if given.get("shared") else [seat.id for seat in seats]:
            table.add(Count, rule=rule.id, owner=owner, value=rule.start)
    ids = [rule.id for rule in table.all(Rule)]
    if "combat" in game:
        rules.damaged, rules.ties = ids[game["combat"]], game["ties"]
    for key, order in (("most", 1), ("least", -1)):
        if key in game:
            rules.ranked, rules.order = ids[game[key]], order
    if game.get("turns") or game.get("first_holds"):
        rules.first = _first(ask, players)
    if game.get("first_holds"):
        rules.holder = rules.first
    if game.get("turns"):
        rules.round = 1
        play.begin_turn(table, seats[rules.first - 1])


def _add_rule(table: "Table", ask: "Ask", given: "dict[str, Any]") -> Rule:
    rule = table.add(Rule, name=given["name"], low=given["min"], high=given["max"])
    keep = f"start{len(table.all(Rule))}" if len(given["start"]) > 1 else ""
    rule.start = ask.choice(("starting", ("text", rule.name)), given["start"], keep=keep)
    rule.gain, rule.resets = given.get("gain", 0), given.get("reset", False)
    if "win_at" in given:
        rule.win_at, rule.wins = given["win_at"], 1 if given["win_at"] > rule.start else -1
    if "lose_at" in given:
        rule.lose_at, rule.loses = given["lose_at"], 1 if given["lose_at"] > rule.start else -1
    return rule


def _first(ask: "Ask", players: int) -> int:
    numbers = list(range(1, players + 1)) + [0] * (players > 1)
    chosen = ask.choice("move.first", numbers, lambda n: ("seat", n) if n else "at-random")
    return chosen or ask.roll(players)


def areas_of(table: "Table") -> "list[Area]":
    rules, out = rules_of(table), fallen(table)
    areas = {}
    seats = table.all(Seat)
    for seat in seats:
        name = ("seat", seat.number)  # in a row, "Player 2" would run into its first number
        area = areas[seat.id] = Area(seat, ("brief", name) if rules.headline else name, [])
        area.mark = "☠" if seat.id in out else "▶" if seat.number == rules.turn else ""
        area.mark += "★" if seat.number == rules.holder else ""
    shared = areas[rules.id] = Area(rules, "shared", [])
    for count in table.all(Count):
        counter, counters = Shown(table, count), areas[count.owner].counters
        counter.main = not counters and count.owner != rules.id  # a shared one needs its label
        counters.append(counter)
    if rules.rounds:
        where = shared if shared.counters else areas[seats[rules.turn - 1].id]
        where.counters.append(Figure(rules, "round", min(rules.round, rules.rounds)))
    return [areas[seat.id] for seat in seats] + [shared] * bool(shared.counters)


def offered(table: "Table") -> "list[str]":
    rules = rules_of(table)
    uses = (("turn", rules.turn), ("combat", rules.damaged), ("add", 1), ("marker", rules.marker))
    return [name for name, used in uses if used]


GAME = Game(
    "own",
    kinds=(Rules, Rule, Count),
    setup=setup,
    moves=(
        ("turn", play.turn),
        ("combat", play.combat),
        ("add", play.add),
        ("marker", play.marker),
    ),
    areas=areas_of,
    end=ending.end,
    decided=ending.decided,
    offered=offered,
    opens=lambda table: "add" if offered(table)[0] == "add" else "",
    headline=lambda table: rules_of(table).headline and ("text", rules_of(table).headline),
    turn=lambda table: rules_of(table).round * 10 + rules_of(table).turn,
)
