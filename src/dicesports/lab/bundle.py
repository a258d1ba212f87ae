"""Joining a page's scripts into one, since a page on a memory stick cannot import any."""

import json
import re
from collections import defaultdict
from os.path import commonprefix
from pathlib import Path

from ..charts.figures.objects import tally_strokes
from .tables import as_json

STATIC = Path(__file__).parent / "static"
SHORTEST_REPEAT, LONGEST_REPEAT, PLACES_TRIED = 16, 1500, 8
IMPORT = re.compile(r'^import .* from "(.*)";\n', re.MULTILINE)


def joined(entry: Path) -> str:
    """A module and all that it imports, each after those it needs. They share one set of names."""
    modules: dict[Path, str] = {}

    def add(path: Path) -> None:
        text = path.read_text(encoding="utf-8")
        for name in IMPORT.findall(text):
            add((path.parent / name).resolve())
        modules.setdefault(path, re.sub(r"(?m)^export ", "", IMPORT.sub("", text)))

    add(entry)
    return "\n".join(modules.values())


def script(entry: Path) -> str:
    """The whole script of a pupil's page."""
    gates = f"const TALLY_GATES = {json.dumps([tally_strokes(count).svg for count in range(1, 6)])};\n"
    return '(() => {\n"use strict";\n' + gates + joined(entry) + "})();\n"


def packed(data: object) -> str:
    """Data for static/data.js, since old iPads cannot unzip: new text, and each repeat's start and length."""
    text = json.dumps(data, separators=(",", ":"))  # in ASCII, so that a script counts its letters as we do
    parts: list[tuple[str, int, int]] = []
    seen: dict[str, list[int]] = defaultdict(list)
    here = done = 0
    while here < len(text):
        earlier = seen[text[here : here + SHORTEST_REPEAT]]
        if earlier and here >= done:
            ahead = text[here : here + LONGEST_REPEAT]
            length, start = max(
                (len(commonprefix([text[start : min(here, start + LONGEST_REPEAT)], ahead])), start)  # noqa: RUF071
                for start in earlier[-PLACES_TRIED:]
            )
            parts.append((text[done:here], start, length))
            done = here + length
        earlier.append(here)
        here += 1
    return as_json([*parts, (text[done:], 0, 0)])


def styles(*paths: Path) -> str:
    """The style that every pupil's page has, and then its own."""
    return "\n".join(path.read_text(encoding="utf-8") for path in (STATIC / "pupils.css", *paths))
