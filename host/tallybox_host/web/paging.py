"""Cuts a long list of games into pages."""

from dataclasses import dataclass
from urllib.parse import urlencode

from flask import request

from ..archive import Entry


@dataclass
class Leaf:
    """One page of a long list."""

    games: list[Entry]
    total: int
    before: str  # the addresses of its neighbours, if it has them
    after: str


def leaf_of(games: list[Entry], size: int = 50) -> Leaf:
    """The one that the address asks for."""
    last = max(1, -(-len(games) // size))
    number = min(max(request.args.get("page", 1, int), 1), last)

    def address(page: int) -> str:
        query = urlencode(request.args.to_dict() | {"page": page})
        return f"{request.path}?{query}" if 1 <= page <= last else ""

    shown = games[(number - 1) * size : number * size]
    return Leaf(shown, len(games), address(number - 1), address(number + 1))
