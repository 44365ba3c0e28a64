"""The build guide, the parts lists and the generated files are complete and up to date."""

import re
from pathlib import Path

import pytest

from hardware.kit import HARDWARE, breadboard, tables, texts, tools
from hardware.kit.builds import PRINTS
from hardware.kit.circuit import PARTS

PAGES = sorted(HARDWARE.glob("*.md"))


def test_the_generated_files_are_up_to_date() -> None:
    stale = [
        name
        for name, text in texts.files().items()
        if (HARDWARE / name).read_text(encoding="utf-8") != text
    ]
    assert not stale, "run make hardware"


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_is_there(page: Path) -> None:
    links = re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', page.read_text(encoding="utf-8"))
    for link in links:
        name, _, anchor = link.partition("#")
        target = HARDWARE / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize("build", sorted(path.stem for path in HARDWARE.glob("parts/*.csv")))
def test_every_line_of_a_basket_is_filled_in(build: str) -> None:
    for row in tables.basket(build):
        assert None not in row, "a stray comma"
        assert all(row.values())
        assert int(row["quantity"]) > 0


def test_the_breadboard_basket_is_cheap_and_has_enough_wires() -> None:
    assert tables.total("breadboard-pico") <= 16
    (wires,) = (row for row in tables.basket("breadboard-pico") if "wires" in row["part"])
    assert int(wires["quantity"]) == len(breadboard.wires())


def test_every_printed_part_is_linked_from_the_guide() -> None:
    guide = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert set(re.findall(r"case/stl/([\w.-]+)\.stl", guide)) == set(PRINTS)


@pytest.mark.parametrize("build", ["pocket", "table-top"])
def test_the_basket_holds_every_part_of_the_board(build: str) -> None:
    listed = [row for row in tables.basket(build) if ":" in row["part"]]
    references = [
        f"{match[1]}{int(match[2]) + n}"
        for row in listed
        if (match := re.match(r"([A-Z]+)(\d+)", row["part"]))
        for n in range(int(row["quantity"]))
    ]
    assert sorted(references) == sorted(p.reference for p in PARTS.values() if p.footprint.bought)


def test_missing_tools_are_named(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.setenv("PATH", str(tmp_path))
    report = "\n".join(tools.missing(str(tmp_path / "python")))
    for tool in ("graphviz", "openscad", "gerbv", "KiCad", "DejaVu"):
        assert tool in report
