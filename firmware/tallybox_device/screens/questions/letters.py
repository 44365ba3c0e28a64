"""A grid of letters, to spell a name or a title."""

from ...display.canvas import WIDTH
from ...input.keys import A, B
from .. import ALL, Back, Done
from ..menus.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.words import Phrase

    from ...display.canvas import Canvas

_ALPHABETS = ("ABCDEFGHIJKLMNOPQRSTUVWXYZ-_'.", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ-_.")
_DIGITS = "1234567890-_.,:!?&+#"
_ERASE, _OTHER, _NUMBERS, _DONE = "◀", "«", "№", "✓"


class Letters(Menu):
    """Its answer is the text, which is never empty. B erases, and with nothing left goes back."""

    name = "letters"

    def __init__(self, language: str, longest: int) -> None:
        super().__init__("", "", _key)
        self._text, self._longest, self._alphabet = "", longest, int(language == "ru")
        self._refused = False  # a letter too many
        self._turn_to(_ALPHABETS[self._alphabet])

    def press(self, key: int) -> int:
        refused, self._refused = self._refused, False
        if key not in (A, B):
            return max(self.arrow(key), ALL * refused)
        text, letter = self._text, _ERASE if key == B else self.values[self.at]
        if letter == _DONE and text:
            raise Done(text.strip())
        if letter in (_ERASE, _DONE):
            if not text:
                raise Back()
            self._text = text[:-1]
        elif letter in (_OTHER, _NUMBERS):
            letters = self.values[0] != _DIGITS[0]
            self._alphabet ^= letters and letter == _OTHER
            self._turn_to(_DIGITS if letters and letter == _NUMBERS else _ALPHABETS[self._alphabet])
        elif len(text) >= self._longest:
            self._refused = True
        elif letter != "_":
            self._text += _lower(letter) if text and text[-1] not in " -." else letter
        elif text[-1:].strip():
            self._text += " "
        return ALL

    def draw(self, canvas: "Canvas") -> None:
        text = self._text + "_" * (len(self._text) < self._longest)
        while canvas.small.width(text) > WIDTH - 2:
            text = "…" + text[2:]
        self.title = ("too-long", self._longest) if self._refused else ("text", text)
        self.corner = "" if self._text else "name-how"
        super().draw(canvas)

    def _turn_to(self, letters: str) -> None:
        self.values = letters + _OTHER + _ERASE + _NUMBERS + _DONE
        self.count, self.at = len(self.values), 0
        self._columns = max(8, (self.count + 3) // 4)


def _key(key: str) -> "Phrase":
    return ("text", "Aя" if key == _OTHER else "12" if key == _NUMBERS else key)


def _lower(letter: str) -> str:
    """MicroPython's lower() leaves Cyrillic alone."""
    if "А" <= letter <= "Я":
        return chr(ord(letter) + 32)
    return "ё" if letter == "Ё" else letter.lower()
