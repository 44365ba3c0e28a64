"""What speaks against the `nth` column of numbers being a person's scores."""

from statistics import median

from .cells import mostly

Numbers = list[list[float | None]]  # under the people, row by row


def follows_from_the_others(numbers: Numbers, nth: int) -> bool:
    """It numbers the rows, counts or sums the others, never changes, or is on another scale."""
    pairs = [
        (own, [one for at, one in enumerate(row) if at != nth and one is not None])
        for row in numbers
        if (own := row[nth]) is not None
    ]
    owns = [own for own, _ in pairs]
    if len(owns) > 3 and owns == [owns[0] + step for step in range(len(owns))]:
        return True
    pairs = [(own, others) for own, others in pairs if len(others) > 1]
    if not pairs:
        return False
    for derive in (len, sum, lambda some: sum(some) / len(some), max, lambda s: max(s) - min(s)):
        enough = len(pairs) >= (1 if derive in (len, sum) and len(owns) == len(numbers) else 3)
        if enough and all(own and own == derive(others) for own, others in pairs):
            return True
    if len(pairs) >= 5 and len(set(owns)) == 1:
        return True
    rest = [one for _, others in pairs for one in others]
    if mostly(own % 1 > 0 for own in owns) and not any(one % 1 for one in rest):  # as a weight
        return True
    if len(pairs) > 2 and not any(own % 5 for own in owns) and mostly(one % 5 > 0 for one in rest):
        return True  # as minutes
    # People's scores rise and fall together from game to game.
    near = [(own, some) for own, some in pairs if own > 0 and 0 < max(some) <= 3 * min(some)]
    far = [own for own, some in near if not 1 / 4 < own / median(some) < 4 and max(own, *some) > 12]
    return len(far) > (len(near) / 5 if len(owns) == len(numbers) else max(1, len(near) / 2))


def never_misses(numbers: Numbers, nth: int, vouched: bool) -> bool:
    """A figure of the game is in every row, and stands before or after the people.

    That counts against a stranger among those who are `vouched` for, or after those who do miss.
    """
    always = [None not in column for column in zip(*numbers, strict=True)]
    if len(always) < 3 or not always[nth] or 0 < nth < len(always) - 1:
        return False
    if vouched:
        return len(numbers) > 2 or any(
            row[nth] == max(filter(None, row), default=0) for row in numbers
        )
    return nth > 0 and len(numbers) >= 5 and sum(always) == 1


def is_passed_over(numbers: Numbers, nth: int, winners: list[list[int]]) -> bool:
    """It has a row's highest number, but the next highest is named as the winner."""
    for row, won in zip(numbers, winners, strict=True):
        order = sorted((one, at) for at, one in enumerate(row) if one is not None)
        if (
            len(order) > 2
            and order[-1][1] == nth
            and order[-2][1] in won
            and order[-1][0] > order[-2][0]
        ):
            return True
    return False
