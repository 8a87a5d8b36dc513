#!/usr/bin/env python3
"""A round robin between bots on a Gato server. Each pair plays twice, once with each mark.

A bot is a command, which is started with a table's address in the API and the mark to join as.
"""

import argparse
import json
import shlex
import subprocess
import sys
import time
from collections import Counter
from itertools import permutations
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

Json = dict[str, Any]


def call(url: str, body: Json | None = None, token: str = "") -> Json:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, {"Authorization": f"Bearer {token}"})) as reply:
        answer: Json = json.load(reply)
        return answer


def start_bot(command: str, url: str, mark: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen([*shlex.split(command), url, mark], stdout=subprocess.DEVNULL)


def seat_bot(url: str, mark: str, bot: subprocess.Popen[bytes], patience: float) -> Json:
    """Waits for the bot to sit down, and gives its seat. For one that won't, we sit down."""
    deadline = time.monotonic() + patience
    while True:
        has_failed = bot.poll() is not None or time.monotonic() > deadline
        seat: Json = call(url)["seats"]["XO".index(mark)]
        if seat["kind"] != "open":
            return seat
        if has_failed:
            return call(url + "/seats", {"mark": mark})
        time.sleep(0.05)


def await_result(url: str, seats: list[Json]) -> Json:
    """The clocks start with the last seat, so we resign for a bot that left before that."""
    while (table := call(url))["game"]["status"] == "playing":
        for seat in table["seats"]:
            if seat["kind"] == "open":
                seats.append(call(url + "/seats", {"mark": seat["mark"]}))
        if stand_in := next((seat for seat in seats if "token" in seat), None):
            call(url + "/resign", {}, stand_in["token"])
        time.sleep(0.05)
    return table


def play(url: str, commands: list[str], patience: float) -> tuple[int | None, str]:
    """Gives the index of the command that won, if one did, and how the game ended."""
    bots = []
    seats = []
    try:
        # One at a time, so that each is known by its seat's id before Swap2 can exchange marks.
        for mark, command in zip("XO", commands):
            bots.append(start_bot(command, url, mark))
            seats.append(seat_bot(url, mark, bots[-1], patience))
        table = await_result(url, seats)
    finally:
        for bot in bots:
            bot.kill()
            bot.wait()
    game = table["game"]
    if not game["winner"]:
        return None, game["ending"]
    return int(table["seats"]["XO".index(game["winner"])]["id"] != seats[0]["id"]), game["ending"]


def read_flags() -> argparse.Namespace:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("server", help="such as http://127.0.0.1:8378/")
    flags.add_argument("bots", nargs="+", metavar="NAME=COMMAND")
    flags.add_argument("--preset", default="four")
    flags.add_argument("--opening", choices=["swap2"])
    flags.add_argument("--seconds", type=int, default=60, help="on each clock")
    flags.add_argument("--increment", type=int, default=1, help="seconds added a move")
    flags.add_argument("--patience", type=float, default=10, help="seconds to sit down")
    given = flags.parse_args()
    names = {bot.partition("=")[0] for bot in given.bots if bot.partition("=")[2].strip()}
    if len(names) != len(given.bots) or len(names) < 2:
        flags.error("give two or more bots as NAME=COMMAND, each with a name of its own")
    return given


def main() -> None:
    flags = read_flags()
    root = flags.server.rstrip("/")
    commands = dict(bot.split("=", 1) for bot in flags.bots)
    terms = {"preset": flags.preset, "opening": flags.opening, "seats": ["open", "open"],
             "clock": {"seconds": flags.seconds, "increment": flags.increment}, "hints": False}
    results: dict[str, Counter[str]] = {name: Counter() for name in commands}
    for pair in permutations(commands, 2):
        table = call(f"{root}/api/v1/tables", terms)["id"]
        print(f"{pair[0]} - {pair[1]}  {root}/game.html?table={table}  ", end="", flush=True)
        winner, ending = play(f"{root}/api/v1/tables/{table}",
                              [commands[name] for name in pair], flags.patience)
        print(f"a draw ({ending})" if winner is None else f"{pair[winner]} wins ({ending})")
        for index, name in enumerate(pair):
            results[name]["drawn" if winner is None else "won" if winner == index else "lost"] += 1

    points = {name: counts["won"] + counts["drawn"] / 2 for name, counts in results.items()}
    print(f"\n{'':16}{'won':>6}{'drawn':>6}{'lost':>6}{'points':>8}")
    for name in sorted(points, key=lambda name: -points[name]):
        counts = results[name]
        print(f"{name:16}{counts['won']:6}{counts['drawn']:6}{counts['lost']:6}{points[name]:8g}")


if __name__ == "__main__":
    try:
        main()
    except HTTPError as refusal:
        sys.exit(f"The server refused: {refusal.read().decode()}")
    except (URLError, FileNotFoundError, PermissionError) as failure:
        sys.exit(f"The contest stopped: {failure}")
