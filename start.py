"""Open Dice Sports with `python start.py`, or test it with `python start.py test`."""

import hashlib
import os
import re
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ENVIRONMENT = HERE / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# What pip says for each cause, and the mend. Offline it finds no packages either, so that cause is last.
CAUSES = {
    "No space left|Errno 28|WinError 112|quota exceeded": (
        "The disk is full. Free about 1 GB, then run this again."
    ),
    "Long Path|WinError 206|name too long": (
        "A path was too long. Move this folder nearer the top of the drive."
    ),
    "Permission denied|Access is denied|WinError 32": (
        "A file could not be written. Close any other Dice Sports window, or move this folder to a place"
        " where you can save files, outside OneDrive."
    ),
    "CERTIFICATE_VERIFY_FAILED": (
        "This network's filter was not trusted. Install once on another network, or ask IT."
    ),
    "ConnectionError|ProxyError|timed out|[Cc]onnection broken": (
        "It could not reach the internet. Check the connection, or ask IT about a proxy, then run this again."
    ),
    "No matching distribution|ResolutionImpossible": (
        "A part of the kit is not ready-made for this Python on this computer. Install 64-bit Python 3.13"
        " from python.org, delete the .venv folder here, and start the kit with that Python."
    ),
}


def why_it_failed(said: str) -> str:
    """The cause of a failed install and its mend, followed by the installer's own last words."""
    causes = (words for signs, words in CAUSES.items() if re.search(signs, said))
    cause = next(causes, "Run this again. If it fails the same way, show these lines to IT.")
    last_words = "\n".join(f"    {line[:300]}" for line in said.strip().splitlines()[-4:])
    return f"The install did not finish. {cause}\n\nThe installer said:\n{last_words}"


def environment_runs() -> bool:
    """Whether the environment's Python starts. It does not if the Python that it was made from has moved."""
    try:
        return subprocess.run([str(PYTHON), "-c", ""], capture_output=True).returncode == 0
    except OSError:
        return False


def prepare(extra: str) -> None:
    """Make the kit's own environment. Its mark is written last, so an interrupted install starts afresh."""
    recipe = f"{HERE} ".encode() + (HERE / "pyproject.toml").read_bytes()
    mark, wanted = ENVIRONMENT / "installed", hashlib.sha256(recipe).hexdigest()
    have = mark.read_text().split() if mark.exists() and environment_runs() else []
    if wanted in have and (not extra or extra in have):
        return
    if wanted not in have and sysconfig.get_platform() in ("win-arm64", "win32"):
        sys.exit(
            "On Windows, Dice Sports needs x64 Python, even on an ARM computer. From python.org, install the"
            ' one called "Windows installer (64-bit)". Then double-click "Start on Windows".'
        )
    print(
        "Installing what Dice Sports needs. This happens once, uses the internet and takes a few minutes.",
        flush=True,
    )
    if wanted not in have:
        mark.unlink(missing_ok=True)
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
    # A teacher has no compiler, so an older ready-made package is better than a newer one that must be built.
    flags = ["--quiet", "--disable-pip-version-check", "--no-input", "--only-binary=:all:", "--editable"]
    command = [str(PYTHON), "-m", "pip", "install", *flags, f".[{extra}]" if extra else "."]
    pip = subprocess.run(command, cwd=HERE, capture_output=True, text=True, errors="replace")
    if pip.returncode:
        sys.exit(why_it_failed(pip.stdout + pip.stderr))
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
        signal.signal(signal.SIGTERM, lambda *_: kit.terminate())
        while True:
            try:
                return kit.wait()
            except KeyboardInterrupt:  # the kit hears it too, and is shutting down
                continue


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
