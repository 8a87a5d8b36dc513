#!/usr/bin/env python3
"""A round robin between bots on a Gato server.

A bot is a command, started with a tournament's address in the API and the name to enter by.
"""

import argparse
import json
import shlex
import subprocess
import sys
import time
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

Json = dict[str, Any]


def call(url: str, body: Json | None = None, token: str = "") -> Json:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, {"Authorization": f"Bearer {token}"})) as reply:
        answer: Json = json.load(reply)
        return answer


def run(url: str, token: str, players: int, patience: float) -> Json:
    """Waits for the players, though not for ever, and starts each round when the last is over."""
    deadline = time.monotonic() + patience
    while len(call(url)["players"]) < players and time.monotonic() < deadline:
        time.sleep(0.05)
    while (tournament := call(url))["status"] != "finished":
        if all(pairing["points"] for pairing in tournament["pairings"]):
            call(url + "/rounds", {}, token)
        time.sleep(0.05)
    return tournament


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("server", help="such as http://127.0.0.1:8378/")
    flags.add_argument("bots", nargs="+", metavar="NAME=COMMAND")
    flags.add_argument("--preset", default="four")
    flags.add_argument("--opening", choices=["swap2"])
    flags.add_argument("--seconds", type=int, default=60, help="on each clock")
    flags.add_argument("--increment", type=int, default=1, help="seconds added a move")
    flags.add_argument("--patience", type=float, default=10, help="seconds to enter")
    given = flags.parse_args()
    commands = {name: command for name, _, command in (bot.partition("=") for bot in given.bots)}
    if len(commands) != len(given.bots) or not all(map(str.strip, commands.values())):
        flags.error("give each bot as NAME=COMMAND, with a name of its own")

    root = given.server.rstrip("/")
    made = call(f"{root}/api/v1/tournaments", {
        "preset": given.preset, "opening": given.opening, "rounds": len(commands),
        "clock": {"seconds": given.seconds, "increment": given.increment}})
    url = f"{root}/api/v1/tournaments/{made['id']}"
    print(f"{root}/tournament.html?id={made['id']}", flush=True)
    bots = [subprocess.Popen([*shlex.split(command), url, name], stdout=subprocess.DEVNULL)
            for name, command in commands.items()]
    try:
        for player in run(url, made["token"], len(bots), given.patience)["players"]:
            print(f"{player['rank']:3} {player['name']:24}{player['points']:6g}")
    finally:
        for bot in bots:
            bot.kill()


if __name__ == "__main__":
    try:
        main()
    except HTTPError as refusal:
        sys.exit(f"The server refused: {refusal.read().decode()}")
    except (URLError, FileNotFoundError, PermissionError) as failure:
        sys.exit(f"The contest stopped: {failure}")
