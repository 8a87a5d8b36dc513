#!/usr/bin/env python3
"""Fails on a translation that would show wrongly. One that is missing shows in English, and passes.

The argument is the path of lupdate.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]

# By a language's number of plural forms: those that stand for one count, which words can say.
SPELLED_OUT = {2: {0}, 6: {0, 1, 2}}


def placeholders(text):
    return set(re.findall(r"%[1-9n]", text or ""))


def faults_of(message, language):
    source = message.findtext("source")
    translation = message.find("translation")
    wanted = placeholders(source)
    if wanted - {"%n"} - placeholders(message.findtext("extracomment")):
        yield "the code needs a //: note that explains each placeholder"
    if translation.get("type") == "unfinished":
        if language == "en" and "(s)" in source:
            yield "English needs its plurals"
        return
    forms = translation.findall("numerusform") or [translation]
    for index, form in enumerate(forms):
        optional = {"%n"} if index in SPELLED_OUT.get(len(forms), ()) else set()
        if not wanted - optional <= placeholders(form.text) <= wanted:
            yield f"“{form.text}” has other placeholders"


def unseen_plurals(catalogue):
    """The sentences with %n that lupdate has passed over, as it does for some ways to count."""
    seen = "\n".join(source.text for source in catalogue.iter("source"))
    for file in (ROOT / "app").rglob("*.cpp"):
        for text in re.findall(r'"([^"\n]* %n [^"\n]*)"', file.read_text()):
            if text not in seen:
                yield f"{file.name}: “{text}”: lupdate misses it; give the count a plain name"


def main():
    with tempfile.TemporaryDirectory() as copy:
        folder = Path(copy, "resources/translations")
        shutil.copytree(ROOT / "app", Path(copy, "app"))
        shutil.copytree(ROOT / "resources/translations", folder)
        subprocess.run([folder / "update"], env={**os.environ, "LUPDATE": sys.argv[1]}, check=True)
        faults = list(unseen_plurals(ElementTree.parse(folder / "en.ts")))
        for file in sorted(folder.glob("*.ts")):
            catalogue = ElementTree.parse(file)
            missing = catalogue.findall(".//translation[@type='unfinished']")
            print(f"{file.name}: {len(missing)} not translated")
            faults += [
                f"{file.name}: “{message.findtext('source')}”: {fault}"
                for message in catalogue.iter("message")
                for fault in faults_of(message, file.stem)
            ]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
