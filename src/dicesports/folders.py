"""Where the teacher's files are, and where the kit's own are."""

import os
import re
from itertools import count
from pathlib import Path

from .text.checks import Refusal

PACKAGE = Path(__file__).resolve().parent


def home() -> Path:
    """The teacher's folder."""
    return Path(os.environ.get("DICESPORTS_HOME") or "~/Dice Sports").expanduser().absolute()


def shipped(folder: str) -> Path:
    """The kit's 'notebooks' or 'worksheets': inside an installed package, or at the top of a checkout."""
    installed = PACKAGE / "shipped" / folder
    return installed if installed.is_dir() else PACKAGE.parent.parent / folder


def file_name(title: str) -> str:
    """A title as a name that every system allows for a file."""
    name = re.sub(r"[\W_]+", "-", title.lower()).strip("-")[:60] or "untitled"
    return f"{name}-file" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", name) else name


def write(path: Path, content: bytes, replace: bool = True) -> Path:
    """Write a file; unless it may be replaced, one that is there already is kept and this one is numbered."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not replace:
            names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
            path = next(name for name in names if not name.exists() or name.read_bytes() == content)
        part = path.with_name(f".{path.name}.{os.getpid()}")  # so that no file is ever left half written
        try:
            part.write_bytes(content)
            part.replace(path)
        finally:
            part.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(
            f"{path} could not be written ({error.strerror}). Close it if it is open, or choose another"
            " folder."
        ) from error
    return path
