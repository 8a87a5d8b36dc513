#!/usr/bin/env python3
"""Enters a tournament, and plays as near the centre as it can: tournament_bot.py ADDRESS NAME"""

import json
import sys
from collections.abc import Iterator
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]


def post(url: str, body: Json, token: str = "") -> Json:
    request = Request(url, json.dumps(body).encode(), {"Authorization": f"Bearer {token}"})
    with urlopen(request) as reply:
        answer: Json = json.load(reply)
        return answer


def states(url: str) -> Iterator[Json]:
    """A table or a tournament, now and after each change. A ping's data is empty."""
    with urlopen(url + "/events") as events:
        for line in events:
            if line.startswith(b"data:") and (state := json.loads(line[5:].strip() or "{}")):
                yield state


def choose(game: Json) -> str:
    x: float = (game["rules"]["width"] - 1) / 2
    y: float = (game["rules"]["height"] + 1) / 2
    legal: list[str] = game["legal"]
    return min(legal, key=lambda c: abs(ord(c[0]) - ord("a") - x) + abs(int(c[1:]) - y))


def next_step(table: Json, me: Json) -> tuple[str, Json] | None:
    game = table["game"]
    mark = next(seat["mark"] for seat in table["seats"] if seat["id"] == me["id"])
    if game["status"] != "playing":
        return "/rematch", {}
    if table.get("acts", game["turn"]) != mark:
        return None
    if table.get("stage") in ("choose", "choose-again"):
        return "/choice", {"choice": "swap"}
    return "/moves", {"move": choose(game)}


def play_pairing(url: str, me: Json) -> None:
    for table in states(url):
        if step := next_step(table, me):
            try:
                post(url + step[0], {**step[1], "version": table["version"]}, me["token"])
            except HTTPError as refusal:
                if json.load(refusal)["code"] == "in-tournament":
                    return  # No game of this pairing is left.
                if refusal.code != 409:  # The game has moved on, and another event follows.
                    raise


def main(url: str, name: str) -> None:
    me = post(url + "/players", {"name": name})
    for tournament in states(url):
        if tournament["status"] == "finished":
            return
        for pairing in tournament["pairings"]:
            if me["id"] in pairing["players"] and pairing["points"] is None:
                play_pairing(url.partition("/tournaments/")[0] + "/tables/" + pairing["table"], me)


if __name__ == "__main__":
    main(*sys.argv[1:])
