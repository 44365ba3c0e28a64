"""Says in sentences how a game file was understood."""

from .counter_keys import Description

_WHOM = {
    "player": "the player",
    "opponent": "one opponent",
    "others": "all others",
    "holder": "the marker's holder",
}


def players_of(game: Description) -> str:
    return "-".join(map(str, dict.fromkeys(game["players"])))


def explained(game: Description) -> list[str]:
    shown = f" (on the device: {game['shown']})" if "shown" in game else ""
    names = [one["name"] for one in game["counters"]]
    turns = "turns" in game or "initiative" in game
    pace = ", in turns" * turns + ", in rounds" * ("in_rounds" in game)
    turn = "turn" if turns else "round"
    lines = [f"{game['title']}{shown}. Players: {players_of(game)}{pace}."]
    lines += [_counter(one, turn) for one in game["counters"]]
    if "marker" in game:
        holder = "the first player" if "first_holds" in game else "nobody"
        lines.append(f"Marker: {game['marker']}, which {holder} holds at the start.")
    if "dice" in game:
        lines.append(_dice(game["dice"], names[game["combat"]], game["ties"]))
    elif "combat" in game:
        lines.append(f"Combat damages {names[game['combat']]}. Ties are won by: {game['ties']}.")
    if "bank" in game:
        salary = f" The salary is {game['salary']}." if "salary" in game else ""
        ruin = " Whoever cannot pay is out." * ("bankrupt" in game)
        lines.append(f"Players pay with {names[game['bank']]}.{salary}{ruin}")
    lines += _figures(game)
    conditions = [one["name"] for one in game.get("conditions", ())]
    lines += [_move(move, names, conditions, turn) for move in game.get("moves", ())]
    if game.get("cooperative"):
        lines.append("All win or lose together.")
    if "rounds" in game:
        lines.append(f"The game ends after round {game['rounds']}.")
    if "target" in game:
        lines.append(f"The game ends when a player reaches {game['target']}.")
    ranking = [f"The {key} {names[game[key]]} wins." for key in ("most", "least") if key in game]
    if not ranking and any("sheet" in one for one in game["counters"]):
        return [*lines, "The setup asks whether the highest or the lowest total wins."]
    return lines + ranking


def _counter(one: Description, turn: str) -> str:
    whose = "for each player" + " against each opponent" * ("per_opponent" in one)
    parts = ["shared" if "shared" in one else whose]
    if "sheet" in one:
        parts.append(f"the sum of {_listed(one['sheet'], 'and') or 'its rounds'}")
    if "by_seat" in one:
        parts.append(f"starts by seat at {', then '.join(map(str, one['by_seat']))}")
    else:
        parts.append(f"starts at {_listed(one['start'], 'or')}")
        parts[-1] += " times the players" * ("per_player" in one)
    parts += [f"from {one['min']} to {one['max']}"]
    parts += [f"in steps of {_listed(one['step'], 'or')}"] if "step" in one else []
    parts += ["hidden at 0"] * ("minor" in one)
    parts += [f"back to its start each {turn}"] * ("reset" in one)
    parts += [f"{one['gain']:+} each {turn}"] if "gain" in one else []
    for key, verb in (("win_at", "wins"), ("lose_at", "loses")):
        if key in one:
            beyond = "more" if one[key] > one["start"][0] else "less"
            parts.append(f"{verb} at {one[key]} or {beyond}")
    return f"{one['name']}: {', '.join(parts)}."


def _dice(dice: Description, counter: str, ties: str) -> str:
    pools = f"{dice['attack']}d{dice['sides']} against {dice['defence']}d{dice['sides']}"
    how = {
        "sum": "The lower sum loses the difference.",
        "hits": f"Each die of {dice.get('hit')} or more costs the other side 1.",
        "pairs": f"Each sorted pair costs its loser 1. Ties are won by: {ties}.",
    }[dice["compare"]]
    armies = f" A side throws no more dice than it has {counter}." * ("armies" in dice)
    return f"Combat damages {counter}, by {pools}. {how}{armies}"


def _figures(game: Description) -> list[str]:
    lines = []
    if "foes" in game:
        kinds = [f"{one['name']} with {one['health']} health" for one in game["foes"]]
        lines.append(f"Foes: {_listed([*kinds, 'any made at the table'], 'and')}.")
    if "conditions" in game:
        named = [
            one["name"] + f" up to {one['max']}" * (one["max"] > 1) for one in game["conditions"]
        ]
        lines.append(f"Conditions: {_listed(named, 'and')}.")
    if "initiative" in game:
        lines.append(
            f"The {'highest' if game['initiative'] > 0 else 'lowest'} initiative acts first."
        )
    return lines


def _move(move: Description, names: list[str], conditions: list[str], turn: str) -> str:
    amount = move.get("amount", "N")
    signs = (("add", "+"), ("take", "-"))
    changes = [f"{names[at]} {sign}{amount}" for key, sign in signs for at in move.get(key, ())]
    parts = [f"{_listed(changes, 'and')} for {_WHOM[move['to']]}"]
    parts += [f"for each {conditions[move['per']]} on them"] if "per" in move else []
    parts += ["where N is entered"] * ("amount" not in move)
    parts += [f"paid from the player's {names[move['spend']]}"] if "spend" in move else []
    parts += ["and the player takes the marker"] * ("marker" in move)
    if "each_turn" in move:
        parts.append(f"as {'their' if move['to'] == 'holder' else 'each'} {turn} begins")
    return f"{move['name']}: {', '.join(parts)}."


def _listed(items: list[object] | list[str], last: str) -> str:
    words = list(map(str, items))
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
