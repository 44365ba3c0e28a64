"""What flashing says and asks on the terminal."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import click

from ..problem import Problem


@dataclass
class Talk:
    yes: bool = False

    def say(self, text: str) -> None:
        click.echo(text)

    def confirm(self, warning: str) -> None:
        if self.yes:
            self.say(warning)
        elif not _attended():
            raise Problem(f"{warning}\nTo go on all the same, add --yes.")
        elif not click.confirm(f"{warning} Go on?", err=True):
            raise Problem("Stopped, as you wished.")

    def ask(self, question: str, otherwise: str) -> bool:
        """About a fact, which --yes cannot answer. `otherwise` says how a script gives it."""
        if not _attended():
            raise Problem(f"{question}\n{otherwise}")
        return click.confirm(question, default=None, err=True)

    @contextlib.contextmanager
    def progress(self, total: int, label: str) -> Iterator[Callable[[int], None]]:
        hidden = not (total and sys.stderr.isatty())
        with click.progressbar(length=total, label=label, file=sys.stderr, hidden=hidden) as bar:
            yield bar.update


def _attended() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())
