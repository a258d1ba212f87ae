"""Open Dice Sports with `python start.py`, or test it with `python start.py test`."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ENVIRONMENT = HERE / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(extra: str) -> None:
    """Make the kit's own environment. Its mark is written last, so an interrupted install starts afresh."""
    recipe = f"{HERE} {sys.version_info[:2]} ".encode() + (HERE / "pyproject.toml").read_bytes()
    mark, wanted = ENVIRONMENT / "installed", hashlib.sha256(recipe).hexdigest()
    have = mark.read_text().split() if mark.exists() and PYTHON.exists() else []
    if wanted in have and (not extra or extra in have):
        return
    print(
        "Installing what Dice Sports needs. This happens once, uses the internet and takes a few minutes.",
        flush=True,
    )
    if wanted not in have:
        mark.unlink(missing_ok=True)
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
    install = [
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--editable",
        f".[{extra}]" if extra else ".",
    ]
    if subprocess.call([str(PYTHON), "-m", "pip", *install], cwd=HERE):
        sys.exit(
            "The install did not finish. Check the internet connection, then run this again.\n"
            "If Windows said that a path was too long, first move this folder nearer the top of the drive."
        )
    mark.write_text(f"{wanted} {extra}")
    print("Installed.", flush=True)


def main(arguments: "list[str]") -> int:
    """Run the kit or its tests, passing on any other arguments."""
    if sys.version_info < (3, 11):  # noqa: UP036  This script may be run by any Python.
        sys.exit("Dice Sports needs Python 3.11 or newer. Install it from python.org, then run this again.")
    testing = arguments[:1] == ["test"]
    try:
        prepare("test" if testing else "")
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to finish installing.")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(
            f"The kit's environment could not be made: {error}\n"
            "Move this folder to a place where you can save files. On Debian or Ubuntu, install python3-venv."
        )
    command = ["pytest", *arguments[1:]] if testing else ["dicesports", *arguments]
    # On Windows, older Pythons lose track of an editable install whose folder has accents in its name.
    settings = {**os.environ, "PYTHONPATH": str(HERE / "src")}
    with subprocess.Popen([str(PYTHON), "-m", *command], cwd=HERE if testing else None, env=settings) as kit:
        while True:
            try:
                return kit.wait()
            except KeyboardInterrupt:  # the kit hears it too, and is shutting down
                continue


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
