"""Turns the files that users write into text, however their editor or spreadsheet saved them."""

from .problem import Problem

# Unicode, and the code pages for the Latin and Cyrillic letters that the device can draw. With
# more to choose from, chardet takes a short name for Chinese or Greek.
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp866", "mac_roman"),
)


def encoding_of(data: bytes) -> str:
    """Python's name for it, or "" if it is no text."""
    import chardet  # it takes a twentieth of a second

    found = chardet.detect(
        data, max_bytes=len(data) or 1, include_encodings=ENCODINGS, compat_names=False
    )
    return found["encoding"] or ""


def decode(data: bytes, name: str) -> str:
    """Every line then ends in a line feed. With no `name`, a Problem's text follows the file's."""
    try:
        text = data.decode(encoding_of(data))
    except (LookupError, UnicodeError):
        raise Problem(f"{name} is not text. Save it as plain text, in UTF-8.".lstrip()) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")
