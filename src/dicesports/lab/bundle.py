"""Joining a page's scripts into one, since a page on a memory stick cannot import any."""

import json
import re
from collections import Counter
from pathlib import Path

from ..charts.figures.objects import tally_marks
from .tables import as_json

STATIC = Path(__file__).parent / "static"
PIECE = re.compile(r"<[^<>]*>|[^<\d]+|[\d.]+|<")  # a tag, some words, or a number
IMPORT = re.compile(r'^import .* from "(.*)";\n', re.MULTILINE)


def script(entry: Path) -> str:
    """A module and all that it imports, each after those it needs. They share one set of names."""
    modules: dict[Path, str] = {}

    def add(path: Path) -> None:
        text = path.read_text(encoding="utf-8")
        for name in IMPORT.findall(text):
            add((path.parent / name).resolve())
        modules.setdefault(path, re.sub(r"(?m)^export ", "", IMPORT.sub("", text)))

    add(entry)
    gates = f"const TALLY_GATES = {json.dumps([tally_marks(count).svg for count in range(1, 6)])};\n"
    return '(() => {\n"use strict";\n' + gates + "\n".join(modules.values()) + "})();\n"


def packed(data: object) -> str:
    """Data as its different pieces and their order, for static/data.js. Old iPads cannot unzip anything."""
    pieces = PIECE.findall(json.dumps(data, ensure_ascii=False, separators=(",", ":")))
    places = {piece: place for place, (piece, _) in enumerate(Counter(pieces).most_common())}
    return as_json([list(places), [places[piece] for piece in pieces]])


def styles(*paths: Path) -> str:
    """The style that every pupil's page has, and then its own."""
    return "\n".join(path.read_text(encoding="utf-8") for path in (STATIC / "pupils.css", *paths))
