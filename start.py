"""Open Dice Sports with `python start.py`, or test it with `python start.py test`."""

import sys

if __name__ == "__main__" and not getattr(sys.flags, "safe_path", False):
    del sys.path[0]  # or a pupil's random.py in this folder would be taken for Python's own

import os
import re
import shutil
import signal
import subprocess
import sysconfig
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ENVIRONMENT = HERE / ".venv"
LAST_GOOD = HERE / ".venv-last-good"  # where the environment waits while a new one is made
MARK = "installed"  # a file that lists what an environment holds. It is written last.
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
        "A part of the kit is not ready-made for this Python on this computer. Install 64-bit Python 3.15"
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


class InstallFailed(Exception):
    """Its message gives the cause and the mend."""


def requirements(extra: str) -> "set[str]":
    """The packages that the kit needs, with those of an extra such as 'test'."""
    import tomllib  # only now, as an older Python has none

    project = tomllib.loads((HERE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return {*project["dependencies"], *project["optional-dependencies"].get(extra, [])}


def installed() -> "set[str]":
    """What the environment holds: nothing, if it is unfinished or does not run."""
    mark = ENVIRONMENT / MARK
    return set(mark.read_text().splitlines()) if mark.exists() and environment_runs() else set()


def install(extra: str) -> None:
    """Make a new environment. A finished one is set aside first, and deleted only when that has worked."""
    if sysconfig.get_platform() in ("win-arm64", "win32"):
        raise InstallFailed(
            "On Windows, Dice Sports needs x64 Python, even on an ARM computer. From python.org, install the"
            ' one called "Windows installer (64-bit)". Then double-click "Start on Windows".'
        )
    print(
        "Installing what Dice Sports needs. This happens once, uses the internet and takes a few minutes.",
        flush=True,
    )
    try:
        if (ENVIRONMENT / MARK).exists():
            shutil.rmtree(LAST_GOOD, ignore_errors=True)
            ENVIRONMENT.rename(LAST_GOOD)
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
        # A teacher has no compiler, so an older ready-made package is better than one that must be built.
        flags = ["--quiet", "--disable-pip-version-check", "--no-input", "--only-binary=:all:", "--editable"]
        command = [str(PYTHON), "-P", "-m", "pip", "install", *flags, f".[{extra}]" if extra else "."]
        pip = subprocess.run(command, cwd=HERE, capture_output=True, text=True, errors="replace")
        if pip.returncode:
            raise InstallFailed(why_it_failed(pip.stdout + pip.stderr))
        (ENVIRONMENT / MARK).write_text("\n".join(sorted(requirements(extra))))
    except (OSError, subprocess.CalledProcessError) as error:
        raise InstallFailed(
            f"The kit's environment could not be made: {error}\nClose any other Dice Sports window, or move"
            " this folder to a place where you can save files. On Debian or Ubuntu, install python3-venv."
        ) from error
    shutil.rmtree(LAST_GOOD, ignore_errors=True)
    print("Installed.", flush=True)


def put_back_last_good() -> None:
    """Replace an unfinished environment with the one that was set aside, if there is one."""
    if (LAST_GOOD / MARK).exists() and not (ENVIRONMENT / MARK).exists():
        shutil.rmtree(ENVIRONMENT, ignore_errors=True)
        LAST_GOOD.rename(ENVIRONMENT)


def prepare(extra: str) -> None:
    """Install what is needed. If an update fails, the kit goes on with what it had."""
    put_back_last_good()  # the window may have been closed during an update
    if requirements(extra) <= installed():
        return
    try:
        install(extra)
    except InstallFailed as failure:
        put_back_last_good()
        if extra or not installed():
            sys.exit(str(failure))
        print(f"{failure}\n\nDice Sports will open with what was installed before.\n", flush=True)


def main(arguments: "list[str]") -> int:
    """Run the kit or its tests, passing on any other arguments."""
    if sys.version_info < (3, 11):  # noqa: UP036  This script may be run by any Python.
        sys.exit("Dice Sports needs Python 3.11 or newer. Install it from python.org, then run this again.")
    testing = arguments[:1] == ["test"]
    try:
        prepare("test" if testing else "")
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to finish installing.")
    except OSError as error:
        sys.exit(f"A file is in use: {error}\nClose any other Dice Sports window, then run this again.")
    command = (
        ["pytest", "--numprocesses=logical", "--maxprocesses=4", *arguments[1:]]
        if testing
        else ["dicesports", *arguments]
    )
    # The source is named afresh each time, since this folder may have moved since the install.
    settings = {**os.environ, "PYTHONPATH": str(HERE / "src")}
    # With -P, Python imports nothing from the folder that it is started in.
    folder = HERE if testing else None
    with subprocess.Popen([str(PYTHON), "-P", "-m", *command], cwd=folder, env=settings) as kit:
        signal.signal(signal.SIGTERM, lambda *_: kit.terminate())
        while True:
            try:
                return kit.wait()
            except KeyboardInterrupt:  # the kit hears it too, and is shutting down
                continue


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
