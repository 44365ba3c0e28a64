"""Made-up games, to fill a device's flash."""

from tallybox_engine import games
from tallybox_engine.ask import Ask, Unanswered
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log.session import set_up


def stored_games(count: int, moves: int, folder: str = "games", first: int = 1) -> dict[str, bytes]:
    """Games of the first kind, with every default, in which one counter goes down and up."""
    game = games.load(games.IDS[0])
    answers: list[object] = []
    assert game
    while True:
        try:
            set_up(game, Ask(answers))
            break
        except Unanswered as stop:
            asked = stop.args[0]
            dials = getattr(asked, "dials", None)
            answers += [dial.start for dial in dials] if dials else [asked.values[asked.at]]
    logs = {}
    for number in range(first, first + count):
        id, log = f"{number * 0x9E3779B97F4A % 2**48:012x}", MemoryLog()
        header = {"id": id, "number": number, "device": "0" * 12, "setup": answers}
        session = log.start(game, set_up(game, Ask(answers)), header, lambda: (1, 600))
        for move in range(moves):
            counter = game.areas(session.table)[0].counters[0]
            value = counter.value + (1 if move % 2 else -1)
            session.play("set", Ask([counter.piece.id, counter.field, value]))
        logs[f"tallybox/{folder}/{number:04d}.{game.id}.{id}.log"] = log.data
    return logs
