"""Joining a page's scripts into one, since a page on a memory stick cannot import any."""

import json
import re
import zlib
from base64 import b64encode
from pathlib import Path

from ..charts.figures.objects import tally_strokes

STATIC = Path(__file__).parent / "static"
IMPORT = re.compile(r'^import (?:.* from )?"(.*)";\n', re.MULTILINE)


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


def packed(content: bytes) -> tuple[int, str]:
    """Its size, and itself as static/data.js reads it."""
    squeezer = zlib.compressobj(9, wbits=-zlib.MAX_WBITS)
    return len(content), b64encode(squeezer.compress(content) + squeezer.flush()).decode()


def styles(*paths: Path) -> str:
    """The style that every pupil's page has, and then its own."""
    return "\n".join(path.read_text(encoding="utf-8") for path in (STATIC / "pupils.css", *paths))
