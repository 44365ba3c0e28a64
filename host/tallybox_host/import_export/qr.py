"""A link as a QR code, in the terminal or in a picture."""

import sys
from pathlib import Path

import segno

from ..problem import Problem
from .output_file import writing


def show(link: str, path: Path | None) -> None:
    try:
        code = segno.make_qr(link, error="L", boost_error=False)
    except segno.DataOverflowError:
        raise Problem(
            "This game is too much for a QR code. Shorten its note, or use --format bgsplay."
        ) from None
    if path and str(path) != "-":
        kind = path.suffix.lower()[1:]
        if kind not in ("png", "svg"):
            raise Problem(f"A QR code is a picture. End the name {path} in .png or .svg.")
        with writing(path) as file:
            code.save(file, kind=kind, scale=6, light="white")
        return
    if sys.stdout.isatty():
        _print(code)
    print(link)


def _print(code: segno.QRCode) -> None:
    from rich.console import Console

    width = code.symbol_size(border=2)[0]
    if width > Console().width:
        advice = "Widen the window, or add -o FILE.png."
        print(f"The code needs {width} columns. {advice}", file=sys.stderr)
    else:
        code.terminal(compact=True, border=2)
