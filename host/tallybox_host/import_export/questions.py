"""All that is asked about a file, in English. A page can word each kind in its own language."""

from collections.abc import Mapping
from dataclasses import dataclass

# For each kind: its text, and what its answers mean if they are always the same.
KINDS: dict[str, tuple[str, dict[str, str]]] = {
    "sheet": ("Several sheets hold plays. Which is meant?", {}),
    "encoding": ("The file is not in Unicode. Which spelling is right?", {}),
    "title": ("No column names the game. What is its title?", {}),
    "players": ("No column names the players. Who played?", {}),
    "column": ("What does column {letter}, {heading!r}, hold?", {}),
    "people": (
        "Is each of these a person: {names}?",
        {"yes": "they all are", "no": "ask about each"},
    ),
    "ranks": (
        "Does {heading!r} say how the players finished? The result on line {line} does not fit it.",
        {"yes": "1 is the winner", "no": "it is a seat or a turn, so leave it out"},
    ),
    "numbers": (
        "Are the numbers under the people's names scores or places?",
        {"scores": "the highest wins", "places": "1 is the winner"},
    ),
    "zeros": (
        "What does a 0 under a name mean? Line {line} has one.",
        {"scores": "it is a score", "absent": "that person did not play"},
    ),
    "decimal-mark": (
        "What is the decimal mark? Line {line} has {cell!r}.",
        {"point": "1.250 is one and a quarter", "comma": "1,250 is one and a quarter"},
    ),
    "dates": ("In what order are the dates? Line {line} has {cell!r}.", {}),
    "year": ("In which year was {cell!r}, on line {line}?", {}),
    "line": (
        "Is line {line}, {cell!r}, a play?",
        {"play": "it is one", "skip": "leave it out"},
    ),
    "rows": (
        "Which rows make one play? See lines {line} and {other}.",
        {
            "adjacent": "those that follow each other, until a name comes again",
            "by-day": "those of one day and game, wherever they stand",
            "by-place": "those that follow each other, until a name or a place comes again",
        },
    ),
    "alone": (
        "Is line {line} a play of its own?",
        {"yes": "a solo play", "no": "it is part of the play beside it"},
    ),
    "changed": (
        "Does line or play {line} of the file correct this stored play: {play}?",
        {"yes": "it takes the stored play's place", "no": "leave the stored play as it is"},
    ),
    "all-changed": (
        "Does the file correct {count} stored plays, such as {play}?",
        {
            "yes": "the file is right",
            "no": "leave the stored plays as they are",
            "each": "ask about each",
        },
    ),
    "no-title": (
        "The game has no title on line {line}. Is it the game above?",
        {"above": "an empty title repeats the one above", "skip": "leave such lines out"},
    ),
    "wins": (
        "Which score wins {title}? The lowest does on line {other}, and line {line} does not say.",
        {"lowest": "the lowest", "highest": "the highest"},
    ),
}


@dataclass(frozen=True)
class Question:
    kind: str
    key: str  # of its answer: the kind, or as in `column-D` and `line-4`
    values: Mapping[str, object]  # for its text
    choices: Mapping[str, str]  # each answer with its meaning. Empty if it is typed

    @property
    def text(self) -> str:
        return KINDS[self.kind][0].format_map(self.values)
