"""Copies a game's description into pieces, so that its log stands alone."""

from ...table import Seat, Tally
from .pieces import Breed, Count, Named, Row, Rule, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...ask import Ask
    from ...table import Table


def set_up(table: "Table", ask: "Ask") -> None:
    game = ask.given()
    fewest, most = game["players"]
    players = ask.number("players", fewest, most, 2, keep="players") if fewest < most else most
    seats = [table.add(Seat, number=at + 1) for at in range(players)]
    rules = table.add(Rules, marker=game.get("marker", ""), rounds=game.get("rounds", 0))
    rules.recorded, rules.target = game.get("recorded", False), game.get("target", 0)
    if "cooperative" in game:
        rules.cooperative = 1 if game["cooperative"] else -1
    for given in game["counters"]:
        rule = _add_rule(table, ask, given)
        if given.get("per_player"):
            rule.start *= players
        if given.get("shared"):
            table.add(Count, rule=rule.id, owner=rules.id, value=rule.start)
        elif not (rule.sparse or ask.rehearsal):
            _add_counts(table, rule, given, seats)
        if "sheet" in given:
            rules.summed, rules.room, rules.dealer = rule.id, most, int(not given["sheet"])
            for at, name in enumerate(given["sheet"]):
                table.add(Row, number=at + 1, name=name)
    ids = [rule.id for rule in table.all(Rule)]
    if "combat" in game:
        rules.damaged, rules.ties = ids[game["combat"]], game["ties"]
    for key in sorted(game.get("dice", ())):
        setattr(rules, key, game["dice"][key])
    if "bank" in game:
        rules.money, rules.salary = ids[game["bank"]], game.get("salary", 0)
        rules.bankrupt = game.get("bankrupt", False)
    if "health" in game:
        _add_figures(table, rules, game, ids)
    for key, order in (("most", 1), ("least", -1)):
        if key in game:
            rules.ranked, rules.order = ids[game[key]], order
    if rules.dealer and not rules.ranked:
        _ask_ending(ask, rules, table.get(Rule, rules.summed))
    if game.get("turns") or game.get("first_holds"):
        rules.first = _ask_first(ask, players)
    if ask.rehearsal:
        return
    for given in game.get("moves", ()):
        _add_move(table, given, ids)
    if game.get("first_holds"):
        rules.holder = rules.first
    if game.get("turns"):
        rules.turn = rules.first
    if rules.turn or rules.dealer or game.get("in_rounds"):
        from .turns import begin_turn

        rules.round = 1
        begin_turn(table)


def _add_rule(table: "Table", ask: "Ask", given: "dict[str, Any]") -> Rule:
    rule = table.add(Rule, name=given["name"], low=given["min"], high=given["max"])
    name, nth = ("text", rule.name), str(len(table.all(Rule)))
    keep = "start" + nth if given["start"][1:] else ""
    rule.start = ask.choice(("starting", name), given["start"], keep=keep)
    if "step" in given:
        step = ask.choice(("step-of", name), given["step"], lambda n: ("by", n), keep="step" + nth)
        rule.step = step if step > 1 else 0
    rule.gain, rule.resets = given.get("gain", 0), given.get("reset", False)
    rule.minor, rule.sparse = given.get("minor", False), given.get("sparse", False)
    if "win_at" in given:
        rule.win_at, rule.wins = given["win_at"], 1 if given["win_at"] > rule.start else -1
    if "lose_at" in given:
        rule.lose_at, rule.loses = given["lose_at"], 1 if given["lose_at"] > rule.start else -1
    return rule


def _add_counts(table: "Table", rule: Rule, given: "dict[str, Any]", seats: "list[Seat]") -> None:
    starts = given.get("by_seat", [rule.start])
    for seat in seats:
        start = starts[min(seat.number, len(starts)) - 1]
        rivals = [other.number for other in seats if other is not seat]
        for rival in rivals if given.get("per_opponent") else [0]:
            count = table.add(Count, rule=rule.id, owner=seat.id, value=start)
            count.rival, count.ahead = rival, start - rule.start


def _add_move(table: "Table", given: "dict[str, Any]", rules: "list[int]") -> None:
    move = table.add(Named, name=given["name"], to=given["to"], amount=given.get("amount", 0))
    move.adds = sum([1 << at for at in given.get("add", ())])
    move.takes = sum([1 << at for at in given.get("take", ())])
    move.spends = rules[given["spend"]] if "spend" in given else 0
    move.marker, move.each_turn = given.get("marker", False), given.get("each_turn", False)
    move.per = given.get("per", -1) + 1


def _add_figures(table: "Table", rules: Rules, game: "dict[str, Any]", ids: "list[int]") -> None:
    rules.health, rules.foes = ids[game["health"]], "foes" in game
    rules.initiative = game.get("initiative", 0)
    for given in game.get("conditions", ()):
        table.add(Tally, name=given["name"], most=given["max"])
    for given in game.get("foes", ()):
        table.add(Breed, name=given["name"], start=given["health"])


def _ask_ending(ask: "Ask", rules: Rules, summed: Rule) -> None:
    """For a sheet of rounds whose file does not say."""
    wins = ask.choice("who-wins", ("highest", "lowest"), keep="wins")
    rules.ranked, rules.order = summed.id, 1 if wins == "highest" else -1
    if rules.rounds or rules.target or summed.wins or summed.loses:
        return
    ends = ask.choice("ends-when", ("when-told", "at-target", "after-rounds"), keep="ends")
    if ends == "at-target":
        step = summed.step or 1
        rules.target = ask.number("target", summed.low, summed.high, 100, keep="target", step=step)
    elif ends == "after-rounds":
        rules.rounds = ask.number("how-many-rounds", 1, 999, 10, keep="rounds")


def _ask_first(ask: "Ask", players: int) -> int:
    numbers = list(range(1, players + 1)) + [0] * (players > 1)
    chosen = ask.choice("move.first", numbers, lambda n: ("seat", n) if n else "at-random")
    return chosen or ask.roll(players)
