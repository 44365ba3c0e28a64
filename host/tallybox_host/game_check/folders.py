"""Names the mistakes in the games' folders, before a device meets them."""

import ast
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tallybox_engine import games
from tallybox_engine.common_moves.lookup import find
from tallybox_engine.cpython.game_folders import GAMES, SHIPPED
from tallybox_engine.game import Game
from tallybox_engine.games.stats import stats_of
from tallybox_engine.table import Root, Seat, Spare, Tally

from ..build import font
from ..build.board_files import firmware_linker
from ..build.pack import DEVICE
from ..problem import Problem
from ..words.game_errors import failure
from ..words.wordbook import LANGUAGES, entries
from . import top_level, trial

_ON_A_BOARD = {  # the standard modules of both the rp2 and the esp32 port that rules could use
    *("array", "binascii", "builtins", "cmath", "collections", "errno", "gc", "hashlib", "heapq"),
    *("io", "json", "math", "micropython", "os", "random", "re", "struct", "sys", "time"),
}


def check_games() -> list[str]:
    """Refuses a game that cannot work, and returns what is wrong with those that can.

    The games that ship are left to the tests, as far as it takes time.
    """
    for path in GAMES.glob("[!._]*/*.py"):
        if not path.with_name("__init__.py").is_file():
            raise Problem(f"games/{path.parent.name} needs an __init__.py, which sets GAME.")
    found = []
    for id in games.IDS:
        game, added = _loaded(id), id not in SHIPPED
        _refuse(id, [*_errors(id, game), *(_on_the_board(id) if added else ())])
        found += [f"games/{id}: {fault}." for fault in faults(game, play=added)]
    return found


def faults(game: Game, play: bool = True) -> list[str]:
    found = [*_word_faults(GAMES / game.id), *(_played(game) if play else ())]
    for name in stats_of(game.id).combats if play else ():
        if name not in dict(game.moves) and not _is_the_engines(name):
            found.append(f"COMBATS in stats.py has {name}, which is no move")
    if game.id in games.WITH_RESOLVERS and not game.resolvers:
        found.append("it has a resolver.NAME word, but GAME has no resolvers")
    return list(dict.fromkeys(found))


def _played(game: Game) -> list[str]:
    try:
        before = top_level.held_by(game.id)
    except Exception as error:
        raise Problem(f"games/{game.id} cannot be loaded. {failure(error)}.") from error
    found = trial.faults(game)
    changed = (name for name, now in top_level.held_by(game.id).items() if before.get(name) != now)
    _refuse(game.id, [f"play changes {name}, so keep that in a piece" for name in sorted(changed)])
    return found


def _refuse(id: str, errors: list[str]) -> None:
    if errors:
        raise Problem(f"games/{id}: {'; '.join(errors)}.\nSee docs/adding-a-game.md.")


def _loaded(id: str) -> Game:
    if not (id.isidentifier() and id.isascii()):
        raise Problem(f"games/{id}: name the folder with only the letters a to z, digits and _.")
    try:
        game = games.load(id)
    except Exception as error:
        raise Problem(f"games/{id} cannot be loaded. {failure(error)}.") from error
    if not isinstance(game, Game):
        raise Problem(f"games/{id}: GAME must be a Game.")
    return game


def _errors(id: str, game: Game) -> Iterator[str]:
    if game.id != id:
        yield f'GAME\'s id is "{game.id}", and must be the name of its folder'
    if id.startswith(games.OWN):
        yield f'an id that starts with "{games.OWN}" means a game file, so rename the game'
    for name, count in Counter(name for name, _ in game.moves).items():
        if _is_the_engines(name):
            yield f'"{name}" is a move of the engine\'s, so rename yours'
        elif count > 1:
            yield f'two moves are called "{name}"'
    kinds: dict[str, type] = {one.kind: one for one in (Root, Seat, Tally, Spare)}
    for piece in game.kinds:
        if not piece.kind:
            yield f"{piece.__name__} needs a `kind`"
        elif not issubclass(piece, earlier := kinds.setdefault(piece.kind, piece)):
            yield f'{piece.__name__} has the kind "{piece.kind}", as {earlier.__name__} does'


def _is_the_engines(move: str) -> bool:
    """Whether a game with no moves has it all the same."""
    try:
        find(Game("", setup=lambda table, ask: None, moves=(), end=lambda table, ask: None), move)
    except KeyError:
        return False
    return True


def _on_the_board(id: str) -> Iterator[str]:
    linker = firmware_linker()
    for modules in linker.bundles.values():
        if GAMES / id in modules[0].path.parents:
            linker.source(modules)  # which refuses the imports that a board cannot follow
            for module in modules:
                for node in module.body:
                    for name in _imported(node) - _ON_A_BOARD - {"tallybox_engine"}:
                        yield f"{module.path.name} imports {name}, which MicroPython lacks"


def _imported(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.ImportFrom) and not node.level:
        return {str(node.module).partition(".")[0]}
    names = node.names if isinstance(node, ast.Import) else []
    return {alias.name.partition(".")[0] for alias in names}


def _word_faults(folder: Path) -> Iterator[str]:
    words = {language: entries(folder, language) for language in LANGUAGES}
    glyphs = font.read_art(font.ART / "small.txt")[1].keys()
    for language, own in words.items():
        for key in sorted({key for other in words.values() for key in other} - own.keys()):
            yield f"{language}.txt lacks the word {key}"
        for key, template in own.items():
            if not key.startswith("stat.") and (absent := set(template) - glyphs):
                yield f"{language}.txt: the screen has no {' '.join(sorted(absent))} for {key}"
    device = entries(DEVICE, "en")
    for key, template in words["en"].items():
        if device.get(key, template) != template:
            yield f"the word {key} would replace one of the device's, so rename it"
