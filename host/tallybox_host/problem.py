"""The one exception that the command line turns into a message."""

from collections.abc import Iterator
from contextlib import contextmanager


class Problem(Exception):
    """Its text names the cause and the next step, in one or two lines."""

    field = ""  # of a form or a command, if what was typed there is the cause


@contextmanager
def about(field: str) -> Iterator[None]:
    """A Problem that is raised in here lies in that field, unless it knows better."""
    try:
        yield
    except Problem as problem:
        problem.field = problem.field or field
        raise
