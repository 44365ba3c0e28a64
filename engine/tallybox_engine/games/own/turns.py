"""Turns and rounds, and what happens as one begins."""

from ...table import Seat
from .changing import fighters, moved, put, seat_after
from .counts import still_in
from .pieces import Count, Foe, Named, Rule, rules_of, seat_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table


_FALLS = ("out", "defeated")


def next_turn(table: "Table", ask: "Ask") -> None:
    rules, players = rules_of(table), len(table.all(Seat))
    before, rules.turn = rules.turn, seat_after(table, rules.turn)
    wraps = (rules.turn - rules.first) % players <= (before - rules.first) % players
    if wraps and not count_round(table):
        return
    table.note("turn", ("seat", rules.turn), rules.round)
    begin_turn(table)
    if wraps:
        _begin_for_foes(table)
    tell_falls_first(table)


def next_round(table: "Table", ask: "Ask") -> None:
    """In a game with turns, it passes the turns that are left."""
    rules = rules_of(table)
    after = rules.round + 1
    table.notes.append(("last-round",) if rules.round == rules.rounds else ("round-begins", after))
    while rules.turn and rules.round < after:
        next_turn(table, ask)
    if not rules.turn:
        end_round(table)
    tell_falls_first(table)


def tell_falls_first(table: "Table") -> None:
    """No preview has warned of them, and only the first note shows after a move."""
    falls = [note for note in table.notes if isinstance(note, tuple) and note[0] in _FALLS]
    table.notes = falls + [note for note in table.notes if note not in falls]


def end_round(table: "Table") -> None:
    """In a game without turns."""
    if count_round(table):
        begin_turn(table)
        _begin_for_foes(table)


def count_round(table: "Table") -> bool:
    """Whether the new round is played. Nobody gains in one that is not."""
    rules = rules_of(table)
    rules.round += 1
    if not rules.rounds or rules.round != rules.rounds + 1:
        return True
    if ("last-round",) not in table.notes:
        table.note("last-round")
    return False


def start_with(table: "Table", number: int) -> None:
    """The turn that has begun, with what it gave, or the deal, goes to this player instead."""
    rules = rules_of(table)
    if number not in still_in(table) or rules.initiative:
        return
    if rules.dealer:
        rules.dealer = number
    moves = rules.turn not in (0, number)
    if moves:
        begin_turn(table, -1)
    if rules.first:
        if rules.holder == rules.first and rules.round <= 1:
            rules.holder = number
        rules.first = number
    if moves:
        rules.turn = number
        begin_turn(table)


def begin_turn(table: "Table", way: int = 1) -> None:
    """Without turns, a round is everybody's turn. A `way` of -1 takes its gains back."""
    rules = rules_of(table)
    players = [rules.turn] if rules.turn else still_in(table)
    for count in table.all(Count):
        rule = table.get(Rule, count.rule)
        gain = rule.gain if rule.gain and seat_of(table, count) in players + [0] else 0
        if rule.resets:
            by = rule.start + count.ahead - count.value + gain * (way > 0)
        else:
            by = gain * way
        put(table, count, moved(table, count, by))
    for move in table.all(Named):
        for player in players:
            if move.each_turn and (move.to != "holder" or player == rules.holder):
                from .effects import carry_out, touched

                amount = move.amount * way
                if move.per:
                    amount *= fighters(table, rules.health)[player - 1].stack(move.per)
                carry_out(table, move, player, touched(table, move, player), amount)


def _begin_for_foes(table: "Table") -> None:
    if rules_of(table).foes:
        from .effects import afflict

        afflict(table, table.all(Foe))


TURN_MOVES = {"turn": next_turn, "round": next_round}
