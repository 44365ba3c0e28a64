"""Finished games for the app BG Stats: a .bgsplay file, or a link that adds one play."""

import json
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote
from uuid import UUID, uuid5

from tallybox_engine.games import OWN
from tallybox_engine.games.stats import stats_of
from tallybox_engine.result import LOWEST_WINS

from ..archive import Archive, Entry, Participant
from ..report.narration import Narrator
from ..words.titles import built_in

LINK = "https://app.bgstatsapp.com/createPlay.html?data="
NAMESPACE = UUID("6d1c4f0e-5b7a-4c53-9a55-7a11b0c5e0d1")  # permanent, or imports would double
ABOUT = "Plays exported by Tallybox, for import into BG Stats."
SOURCE = "bgstats:"  # before a play's uuid, in AddedPlay.source
OUR_ID = "tallyboxId"
# A play's `scoringSetting`, as real exports suggest. With 0 it goes by its game.
HIGHEST, LOWEST, NO_POINTS, TOGETHER = 1, 2, 3, (4, 6)


def source_of(id: str) -> str:
    """What a game of ours is known by when it comes back from there."""
    return SOURCE + _uuid("plays", id)


def bgsplay(archive: Archive, entries: list[Entry], language: str) -> dict[str, Any]:
    lists: dict[str, dict[str, dict[str, Any]]] = {"players": {}, "locations": {}, "games": {}}
    plays = []

    def refer(kind: str, key: str, stamp: str, **fields: object) -> dict[str, Any]:
        known = lists[kind]
        new = {"uuid": _uuid(kind, key), "id": len(known) + 1, "modificationDate": stamp}
        return known.setdefault(key, new | fields)

    for entry in entries:
        narrator, stamp, seats = Narrator(entry, language), _stamp(entry.date), len(entry.players)
        teams = any(player.team for player in entry.players)
        game = refer("games", _game_key(entry), stamp, **_game(narrator), cooperative=True)
        game["cooperative"] &= entry.cooperative
        game["usesTeams"] = game.get("usesTeams", True) and teams
        game["minPlayerCount"] = min(seats, game.get("minPlayerCount", seats))
        game["maxPlayerCount"] = max(seats, game.get("maxPlayerCount", seats))
        scores, sides = [], entry.result.sides()
        for player, side in zip(entry.players, sides, strict=True):
            name, key = player.name or "Anonymous player", f"name:{player.name}"
            person = refer("players", key, stamp, name=name, isAnonymous=not player.name)
            scores.append(
                _outcome(narrator, player)
                | {"playerRefId": person["id"], "seatOrder": player.seat, "newPlayer": False}
                | {"score": None if player.score is None else str(player.score)}
                | ({"team": str(sorted(set(sides)).index(side))} if teams else {})
            )
        # A play that came from there keeps its uuid, or the app would have it twice.
        source = archive.playback(entry).added.get("source") if entry.added else None
        if not (isinstance(source, str) and source.startswith(SOURCE)):
            source = source_of(entry.id)
        play = {
            "uuid": source.removeprefix(SOURCE),
            "modificationDate": stamp,
            "entryDate": stamp,
            "playDate": stamp,
            "usesTeams": teams,
            "ignored": entry.ignored or (entry.undecided and not entry.competitive),  # no loss
            "manualWinner": True,  # the players said who won, whatever the scores
            "durationMin": _minutes(entry),
            "rounds": 0,
            "gameRefId": game["id"],
            "scoringSetting": _scoring(entry),
            "playerScores": scores,
            "expansionPlays": [],
            "metaData": json.dumps({OUR_ID: entry.id}),  # so its log is known when it comes
        }
        if entry.place:
            play["locationRefId"] = refer("locations", entry.place, stamp, name=entry.place)["id"]
        if entry.note:
            play["comments"] = entry.note
        plays.append(play)
    return {
        "about": ABOUT,
        **{kind: list(known.values()) for kind, known in lists.items()},
        "plays": plays,
        "userInfo": {"meRefId": 1},
    }


def link(entry: Entry, language: str) -> str:
    narrator = Narrator(entry, language)
    play = {
        "sourceName": "Tallybox",
        "sourcePlayId": entry.id,
        "playDate": _stamp(entry.date.astimezone(UTC)),
        "durationMin": _minutes(entry),
        **{
            key: text for key, text in (("location", entry.place), ("comments", entry.note)) if text
        },
        "game": _game(narrator) | {"sourceGameId": _game_key(entry)},
        "players": [
            {"name": _name(narrator, player), "sourcePlayerId": _player_key(player)}
            | _outcome(narrator, player)
            | ({} if player.score is None else {"score": player.score})
            for player in entry.players
        ],
    }
    return LINK + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe="")


def _game(narrator: Narrator) -> dict[str, Any]:
    entry = narrator.entry
    game = {
        "name": narrator.title,
        "highestWins": entry.order != LOWEST_WINS,
        "noPoints": not entry.scored,
    }
    known = stats_of(_game_key(entry)).bgg_id
    return game | {"bggId": known} if known else game


def _scoring(entry: Entry) -> int:
    if entry.cooperative:
        return TOGETHER[not entry.scored]
    return NO_POINTS if not entry.scored else LOWEST if entry.order == LOWEST_WINS else HIGHEST


def _outcome(narrator: Narrator, player: Participant) -> dict[str, Any]:
    outcome = {
        "winner": player in narrator.entry.winners,
        "rank": player.rank,
        "startPlayer": False,
    }
    return outcome | {"role": narrator.role(player)} if player.role else outcome


def _name(narrator: Narrator, player: Participant) -> str:
    """A hero is a role there, so somebody without a name goes by their seat."""
    return player.guest or narrator.say(("seat", player.seat))


def _game_key(entry: Entry) -> str:
    return (built_in(entry.title) or f"{OWN}:{entry.title}") if entry.title else entry.game


def _player_key(player: Participant) -> str:
    return f"name:{player.name}" if player.name else f"seat:{player.seat}"


def _uuid(kind: str, key: str) -> str:
    return str(uuid5(NAMESPACE, f"{kind}/{key}")).upper()


def _stamp(when: datetime) -> str:
    return when.strftime("%Y-%m-%d %H:%M:%S")


def _minutes(entry: Entry) -> int:
    return -(-entry.seconds // 60)
