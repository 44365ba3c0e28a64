"""What was made of a file of plays. Nothing is stored while it has a question or a problem."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from string import ascii_uppercase

from ..archive.added_play import AddedPlay
from .questions import KINDS, Question

MOST_PROBLEMS = 20  # and as many questions. After them a file is read no further


@dataclass
class Column:
    at: int
    heading: str
    role: str  # a key of sheet.headings.ROLES, or "" while it is asked about
    seat: int = 0  # as in `Score 2`
    weakness: int = 0  # of its heading, which yields to a plainer one

    @property
    def letter(self) -> str:
        """As a spreadsheet shows it. No sheet with over 702 columns is read."""
        return ascii_uppercase[self.at // 26 - 1] * (self.at > 25) + ascii_uppercase[self.at % 26]


@dataclass
class FoundPlay:
    where: int  # its line in a sheet, or else its number in the file
    play: AddedPlay
    id: str = ""  # which it had in the archive that exported it
    label: str = ""  # what a sheet's own column of ids calls it


@dataclass
class Reading:
    answers: Mapping[str, str]
    people: set[str]  # whom the archive knows, in folded case
    name: str  # of the file, with its sheet if it is a workbook
    form: str = ""  # what kind of file it is
    columns: list[Column] = field(default_factory=list)
    plays: list[FoundPlay] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # only mending the file settles these
    edits: dict[str, Mapping[str, object]] = field(default_factory=dict)  # of stored plays, by id

    @property
    def ready(self) -> bool:
        return not self.questions and not self.problems

    @property
    def hopeless(self) -> bool:
        return len(self.questions) + len(self.problems) >= MOST_PROBLEMS

    def ask(
        self, kind: str, about: object = "", choices: Mapping[str, str] = {}, **values: object
    ) -> str:
        """The answer. If there is none yet it is "", and the question is noted."""
        key, choices = f"{kind}-{about}" if about else kind, choices or KINDS[kind][1]
        answer = self.answers.get(key, "").strip()
        if answer and (not choices or answer in choices):
            return answer
        if not self.hopeless and all(key != one.key for one in self.questions):
            self.questions.append(Question(kind, key, values, choices))
        return ""

    def leave_out(self, what: str, cells: list[str]) -> None:
        text = ", ".join(filter(None, cells))
        self.left_out.append(f"{what}: {text[:60]}{'…' * (len(text) > 60)}" if text else what)
