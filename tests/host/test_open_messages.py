"""Every message of the commands that can reach a page of `tallybox open` is worded for it."""

import ast
import re
from pathlib import Path

import grimp

import tallybox_host
from tallybox_host.import_export.questions import KINDS
from tallybox_host.import_export.sheet.headings import ROLES
from tallybox_host.web.messages import reworded, wordings

HOST = Path(tallybox_host.__file__).parent
SENTENCE = re.compile(r"^[^\\]+ [^\\]*([.…]|[\w}]\?)$")
# The pages import these, but never show what they say.
ONLY_FOR_COMMANDS = (
    *("own_games", "link.people", "link.ports.find_port", "link.protocol.Link.put"),
    *("archive.catalogue", "archive.file.open_readable", "archive.file._keep_daily_copy"),
    *("archive.store.Archive.refresh", "archive.summary", "import_export.as_bgstats"),
    *("report.selection._place_named", "web.site"),
)


def as_written(node):
    """With {} for each value."""
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    text = "".join(str(one.value) if isinstance(one, ast.Constant) else "{}" for one in parts)
    return re.sub("{.*?}", "{}", text)


def texts_in(node, where):
    """Each line of text, with the function that has it, and whether it reads as a message."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        where += "." + node.name
    if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(".leave_out"):
        yield as_written(node.args[0]), where, True
    if isinstance(node, ast.Constant | ast.JoinedStr):
        for line in as_written(node).splitlines():
            yield line, where, bool(SENTENCE.search(line))
    if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            if not (isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant)):
                yield from texts_in(child, where)


def texts_within_reach():
    graph = grimp.build_graph("tallybox_host", cache_dir=None)
    web = "tallybox_host.web"
    for module in graph.find_upstream_modules(web, as_package=True) | graph.find_descendants(web):
        path = HOST.joinpath(*module.split(".")[1:])
        path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
        yield from texts_in(ast.parse(path.read_text("utf-8")), module.partition(".")[2])


def test_the_worded_messages_are_those_of_the_source():
    texts = list(texts_within_reach())
    needed = {
        text
        for text, where, is_message in texts
        if is_message and not where.startswith(ONLY_FOR_COMMANDS)
    }
    needed |= {*ROLES.values(), *(one for _, answers in KINDS.values() for one in answers.values())}
    assert sorted(needed - wordings("ru").keys()) == []
    assert set(wordings("en")) <= set(wordings("ru")) <= {text for text, _, _ in texts}


def test_no_wording_hides_a_later_one():
    for message, wording in wordings("ru").items():
        assert reworded(message.replace("{}", "7"), "ru") == wording.format(*"7777")
