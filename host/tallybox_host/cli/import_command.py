"""`tallybox import`."""

import gc
import shlex
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

import click

from ..archive import Archive, open_archive
from ..import_export.corrected import ask_about_changes
from ..import_export.from_file import read_plays
from ..import_export.import_logs import Outcome, import_logs, single_file, store_log
from ..import_export.log_file import as_on_the_device
from ..import_export.questions import Question
from ..import_export.reading import Reading
from ..import_export.sheet.headings import ROLES
from ..import_export.storing import store_plays
from ..problem import Problem
from ..report.narration import Narrator
from ..terminal import as_json, plain
from .options import json_option

MOST_NOTES = 50
EXAMPLES = """\b
Examples:
  tallybox import plays.xlsx           with headings such as Date, Game, Players, Scores
  tallybox import azul.csv --title Azul --column Fun=ignore
  tallybox import BGStatsExport.json   or a .bgsplay, or BoardGameGeek's plays as XML
  tallybox import games/               every .log file in a folder, or on a card
  tallybox import backup.zip           what `tallybox export --format logs` wrote
"""


def _pairs(_: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in one for one in given):
        raise click.BadParameter(f"Write {option.metavar}.")
    parts = (
        one.rpartition("=") if option.name == "columns" else one.partition("=") for one in given
    )
    return {key.strip(): value.strip() for key, _, value in parts}


@click.command("import", epilog=EXAMPLES)
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--title", help="The game, for a sheet that names none.")
@click.option(
    "--column",
    "columns",
    metavar="HEADING=ROLE",
    multiple=True,
    callback=_pairs,
    help="What a column holds, such as person, date, scores or ignore. Its letter names it too.",
)
@click.option(
    "--day-first/--month-first", default=None, help="How a sheet's dates such as 3/5/2026 are read."
)
@click.option(
    "--answer",
    "answers",
    metavar="KEY=ANSWER",
    multiple=True,
    callback=_pairs,
    help="Settles another question, as its message says. line-7=skip leaves a line out.",
)
@click.option("--dry-run", is_flag=True, help="Show what would come in, and store nothing.")
@json_option
def command(
    paths: tuple[Path, ...],
    title: str | None,
    columns: dict[str, str],
    day_first: bool | None,
    answers: dict[str, str],
    dry_run: bool,
    in_json: bool,
) -> None:
    """Take in sheets of plays, other programs' exports, backups or logs. Twice adds nothing."""
    answers |= {f"heading-{heading}": role.lower() for heading, role in columns.items()}
    answers |= {"title": title} if title else {}
    if day_first is not None:
        answers["dates"] = "day-first" if day_first else "month-first"
    gc.set_threshold(50_000)  # at the usual 700, a tenth of a long import goes to collecting
    results = []
    with open_archive() as archive, archive.trial() if dry_run else nullcontext():
        outcomes = (one for path in paths for one in _import(archive, path, answers, in_json))
        for source, outcome in outcomes:
            if isinstance(outcome, Problem):
                id, status, problem = None, "refused", f"{source} {outcome}"
            else:
                id, status, narrator = outcome.id, outcome.status, Narrator(outcome.entry)
                problem = narrator.damage() and f"{source}: {narrator.damage()}"
                if status != "same" and not in_json:
                    print(f"{status:5} {narrator.headline()}")
            if problem:
                click.echo(plain(problem), err=True)
            results.append({"file": source, "id": id, "status": status, "problem": problem or None})
    counts = Counter(result["status"] for result in results)
    if in_json:
        print(as_json(results, indent=2))
    elif counts["refused"] < len(results) or not results:
        tally = f"{counts['new']} new, {counts['grown']} grown, {counts['same']} already here."
        print(tally + " Nothing was stored." * dry_run)
    if counts["refused"]:
        raise SystemExit(1)


def _import(
    archive: Archive, path: Path, given: dict[str, str], in_json: bool
) -> Iterator[Outcome]:
    try:
        data = single_file(path)
        if data is None:
            yield from import_logs(archive, path)
            return
        if log := as_on_the_device(data):
            yield str(path), store_log(archive, path.name, log)
            return
        answers, people = dict(given), archive.people()
        while True:
            reading = ask_about_changes(archive, read_plays(data, path.name, answers, people))
            if not reading.questions or reading.problems or in_json or not _can_ask():
                break
            answers |= {one.key: _ask(path, one) for one in reading.questions}
        for text in reading.problems + [_advice(one, reading) for one in reading.questions]:
            yield str(path), Problem(text)
        receipts = store_plays(archive, reading)
    except Problem as problem:
        yield str(path), problem
        return
    _tell(path, reading, any(one.status == "new" for one in receipts), in_json)
    for found, receipt in zip(reading.plays, receipts, strict=True):
        yield f"{path}:{found.where}", receipt


def _can_ask() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def _ask(path: Path, question: Question) -> str:
    click.echo(plain(f"{path}: {question.text}"))
    answers = list(question.choices)
    if not answers:
        return str(click.prompt("Answer"))
    for number, (answer, meaning) in enumerate(question.choices.items(), 1):
        click.echo(plain(f"  {number}  {answer}: {meaning}"))
    return answers[int(click.prompt("Number", type=click.IntRange(1, len(answers)))) - 1]


def _advice(question: Question, reading: Reading) -> str:
    """The question, with the options that answer it."""
    options = [f"--answer {shlex.quote(f'{question.key}={one}')}" for one in question.choices]
    if question.kind == "column":
        heading, letter = question.values["heading"], question.values["letter"]
        alone = heading and [column.heading for column in reading.columns].count(str(heading)) == 1
        first, *others = question.choices
        option = shlex.quote(f"{heading if alone else letter}={first}")
        options = [f"--column {option}", *(f"={role}" for role in others)]
    elif question.kind == "dates":
        options = [
            one.replace("--answer dates=", "--") if "year" not in one else one for one in options
        ]
    elif question.kind == "encoding":
        options = [
            f"--answer encoding={one} for {said!r}" for one, said in question.choices.items()
        ]
    elif question.kind == "people":
        options = ["--answer people=yes", "--column HEADING=ignore for each that is not"]
    elif question.kind == "title":
        options = ["--title TITLE", "--column HEADING=title"]
    options = options or [f"--answer {question.key}=…"]
    return f"is unclear. {question.text} Add {' or '.join(options)}."


def _tell(path: Path, reading: Reading, in_full: bool, in_json: bool) -> None:
    lines = []
    if in_full:
        lines.append(f"{path} is read as {reading.form}" + (":" if reading.columns else "."))
        used = [column for column in reading.columns if column.role != "ignore"]
        width = max((len(column.heading[:30]) for column in used), default=0)
        for column in used:
            role = ROLES[column.role]
            lines.append(f"  {column.letter:2} {column.heading[:30]:{width}}  {role}")
    lines += [f"Left out: {text}" for text in reading.left_out[:MOST_NOTES]]
    if more := len(reading.left_out[MOST_NOTES:]):
        lines.append(f"Left out: {more} more")
    for line in lines:
        click.echo(plain(line), err=in_json)
