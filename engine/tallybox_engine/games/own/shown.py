"""A user's counter on the table screen."""

from ...game import Counter
from .pieces import Count, Rule, kind_of, name_of

TYPE_CHECKING = False


def _in_last_third(rule: Rule, value: int) -> bool:
    """Of the way from its start to win_at or lose_at."""
    for way, goal in ((rule.wins, rule.win_at), (rule.loses, rule.lose_at)):
        if way and 3 * way * (goal - value) <= way * (goal - rule.start):
            return True
    return False


class Shown(Counter):
    """A Count on the table screen. It works the rest out when asked, to spare the heap."""

    field = "value"
    piece: Count

    def __init__(self, count: Count) -> None:
        self.piece, self.value = count, count.value

    if not TYPE_CHECKING:  # to mypy these are plain fields
        name = property(lambda self: name_of(self.piece._table, self.piece))
        rule = property(lambda self: self.piece._table.get(Rule, self.piece.rule))
        label = property(lambda self: kind_of(self.piece._table, self.piece))
        low = property(lambda self: self.rule.low)
        high = property(lambda self: self.rule.high)
        step = property(lambda self: self.rule.step or 1)
        urgent = property(lambda self: _in_last_third(self.rule, self.value))

        def then(self, table, count, before):
            from .changing import changed

            changed(table, count, before)
