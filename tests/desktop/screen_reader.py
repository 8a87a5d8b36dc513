"""Plays a game in the real program through AT-SPI, as a screen reader would.

Usage: screen_reader.py GATO, on a display and a message bus of its own.
"""

import os
import subprocess
import sys
import tempfile
import time

import pyatspi
from gi.repository import GLib

PATIENCE = 60
announced = []


def wait_for(what, find):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        found = find()
        if found:
            return found
        time.sleep(0.05)
    sys.exit(f"Never found {what}. Announced: {announced}")


def check(holds, complaint):
    if not holds:
        sys.exit(complaint)


def on_showing(event):
    if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
        event.source.clearCache()
        announced.append(event.source.name)


def wait_for_announcement(*parts):
    def find():
        return [text for text in announced if all(part in text for part in parts)]

    text = wait_for(f"an announcement with {parts}", find)[-1]
    print("Announced:", text)
    announced.clear()
    return text


def buttons(root):
    return pyatspi.findAllDescendants(
        root,
        lambda each: each.getRole() == pyatspi.ROLE_PUSH_BUTTON
        and each.getState().contains(pyatspi.STATE_SHOWING),
    )


def cells(board):
    board.clearCache()
    return {cell.name.split(",")[0]: cell for cell in buttons(board)}


def press(button):
    button.queryAction().doAction(0)


def play(application):
    board = wait_for(
        "the board", lambda: pyatspi.findDescendant(application, lambda each: each.name == "Board")
    )
    names = [cell.name for cell in cells(board).values()]
    check(names == [f"{c}{r}, empty" for r in "321" for c in "abc"], f"The cells are {names}")
    unnamed = [each for each in buttons(application) if not each.name]
    check(not unnamed, f"{len(unnamed)} buttons have no name")

    move = "b2"
    while True:
        press(cells(board)[move])
        wait_for_announcement(f"You played {move}.")
        text = wait_for_announcement("The computer (O) played")
        reply = text.split()[4].rstrip(".")
        now = cells(board)
        check(now[move].name.startswith(f"{move}, X"), f"My cell is {now[move].name}")
        check(now[reply].name.startswith(f"{reply}, O, last move"),
              f"Its cell is {now[reply].name}")
        if "Your turn" not in text:
            break
        # The first free cell, which soon loses to perfect play.
        move = next(name for name, cell in now.items() if "empty" in cell.name)

    check("The computer (O) wins! Play again?" in text, f"The result was {text}")
    application.clearCache()
    press(next(each for each in buttons(application) if each.name == "Play again"))
    wait_for_announcement("Your turn (X)")


def main():
    pyatspi.Registry.registerEventListener(on_showing, "object:state-changed:showing")
    environment = dict(
        os.environ, QT_QPA_PLATFORM="xcb", QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1", LANGUAGE="en"
    )
    with tempfile.TemporaryDirectory() as data:
        command = [sys.argv[1], "--data-dir", data, "--host", "127.0.0.1", "--seats", "human,best"]
        with subprocess.Popen(command, env=environment) as gato:
            try:
                desktop = pyatspi.Registry.getDesktop(0)
                play(wait_for("Gato", lambda: next((a for a in desktop if a), None)))
            finally:
                gato.kill()


main()
