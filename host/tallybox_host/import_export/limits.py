"""Refuses a file of plays that would take too long or too much memory, before it is parsed.

A Problem's text follows the file's name.
"""

from xml.parsers import expat

from ..problem import Problem

LARGEST = 16 * 2**20  # bytes, of a file or of a workbook once it is unpacked
MOST_PLAYS = 100_000
MOST_LINES, MOST_COLUMNS, MOST_CELLS = 200_000, 400, 1_500_000
MOST_JSON_MARKS = 1_500_000  # a play of BG Stats has about 130
MOST_XML_MARKS, DEEPEST = 1_000_000, 30  # a cell of a workbook has about 6


def at_most(limit: int, count: int, what: str) -> None:
    if count > limit:
        raise Problem(f"has over {limit:,} {what}. Split it into smaller files.")


def check_size(size: int) -> None:
    if size > LARGEST:
        raise Problem(f"holds over {LARGEST >> 20} MB. Split it into smaller files.")


def check_json(data: bytes) -> None:
    at_most(MOST_JSON_MARKS, sum(map(data.count, b",:[{")), "keys and values")


def check_xml(*documents: bytes) -> None:
    """Raises expat.ExpatError if one is not XML."""
    marks = sum(data.count(b"<") + data.count(b"=") for data in documents)
    at_most(MOST_XML_MARKS, marks, "tags and attributes")
    depth = 0

    def enter(*_: object) -> None:
        nonlocal depth
        if (depth := depth + 1) > DEEPEST:
            raise Problem(f"is nested over {DEEPEST} deep, which no file of plays is.")

    def leave(_: str) -> None:
        nonlocal depth
        depth -= 1

    def declared(*_: object) -> None:  # its entities could swell a small file without bound
        raise Problem("has a DOCTYPE, which no file of plays has.")

    for data in documents:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = enter, leave
        parser.StartDoctypeDeclHandler = declared
        parser.Parse(data, True)
