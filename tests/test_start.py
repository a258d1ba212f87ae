"""start.py, and the two files to double-click."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

import start

NONE_FOUND = "ERROR: No matching distribution found for typst>=0.14.7"


@pytest.fixture
def computer(tmp_path, monkeypatch):
    """Records what is made and installed. Its pip gives each of its complaints in turn."""
    computer = SimpleNamespace(steps=[], complaints=[], python_runs=False)

    def make_environment(folder, **_):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        computer.steps.append("make")
        (folder / f"made at step {len(computer.steps)}").touch()
        computer.python_runs = True

    def run(command, **_):
        if "pip" not in command:
            return SimpleNamespace(returncode=0 if computer.python_runs else 103)
        assert "--only-binary=:all:" in command
        computer.steps.append(command[-1])
        said = computer.complaints.pop() if computer.complaints else ""
        if said is KeyboardInterrupt:
            raise said
        return SimpleNamespace(returncode=int(bool(said)), stdout="", stderr=said)

    def move_to(name):
        folder = start.HERE.rename(tmp_path / name) if start.HERE.parent == tmp_path else tmp_path / name
        for setting in ("ENVIRONMENT", "LAST_GOOD"):
            monkeypatch.setattr(start, setting, folder / getattr(start, setting).name)
        monkeypatch.setattr(start, "HERE", folder)

    def need(package):
        recipe = start.HERE / "pyproject.toml"
        text = recipe.read_text(encoding="utf-8")
        recipe.write_text(text.replace("dependencies = [", f'dependencies = ["{package}",'), encoding="utf-8")

    (tmp_path / "kit").mkdir()
    shutil.copy(start.HERE / "pyproject.toml", tmp_path / "kit")
    move_to("kit")
    computer.move_to, computer.need = move_to, need
    computer.environments = lambda: [
        str(p.relative_to(start.HERE).as_posix()) for p in start.HERE.glob("*/made*")
    ]
    monkeypatch.setattr(start.venv, "create", make_environment)
    monkeypatch.setattr(start.subprocess, "run", run)
    return computer


def test_it_recovers_from_an_interrupted_install_then_needs_no_network(computer):
    computer.complaints.append("Something new")
    with pytest.raises(SystemExit, match=r"Run this again(.|\n)*Something new"):
        start.prepare("")
    for extra in ("", "", "test", "test", ""):
        start.prepare(extra)
    assert computer.steps == ["make", ".", "make", ".", "make", ".[test]"]


def test_a_moved_folder_needs_no_install(computer):
    start.prepare("")
    computer.move_to("Maths (old)")
    start.prepare("")
    assert computer.steps == ["make", "."]


def test_a_failed_update_leaves_the_last_good_environment_in_use(computer, capsys):
    start.prepare("")
    computer.need("something-new")
    computer.complaints += ["ConnectionError", KeyboardInterrupt, "ConnectionError"]
    start.prepare("")
    assert "could not reach the internet" in capsys.readouterr().out
    with pytest.raises(KeyboardInterrupt):
        start.prepare("")
    start.prepare("")
    assert computer.environments() == [".venv/made at step 1"]
    start.prepare("")
    assert computer.environments() == [".venv/made at step 9"] and "something-new" in start.installed()


def test_failing_to_add_the_test_tools_runs_no_tests_and_keeps_the_kit(computer):
    start.prepare("")
    computer.complaints.append("ConnectionError")
    with pytest.raises(SystemExit, match="internet"):
        start.prepare("test")
    assert computer.environments() == [".venv/made at step 1"]


def test_an_environment_whose_python_has_moved_is_made_again(computer):
    start.prepare("")
    computer.python_runs = False
    start.prepare("")
    assert computer.steps == ["make", ".", "make", "."]


def test_windows_on_arm_is_told_which_python_to_install(computer, monkeypatch):
    monkeypatch.setattr(start.sysconfig, "get_platform", lambda: "win-arm64")
    with pytest.raises(SystemExit, match="x64 Python"):
        start.prepare("")
    assert computer.steps == []


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (NONE_FOUND, "not ready-made"),
        (f"WARNING: Retrying after connection broken by 'NewConnectionError(...)'\n{NONE_FOUND}", "internet"),
        (f"connection broken by 'SSLError([SSL: CERTIFICATE_VERIFY_FAILED])'\n{NONE_FOUND}", "filter"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("HINT: this system does not have Windows Long Path support enabled.", "too long"),
        ("OSError: [WinError 5] Access is denied", "could not be written"),
    ],
)
def test_a_failed_install_gives_its_own_cause(said, cause):
    first_line, *_, last_line = start.why_it_failed(said).splitlines()
    assert cause in first_line and ("internet" in first_line) == (cause == "internet")
    assert last_line.strip() == said.splitlines()[-1]


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without telling it.")
def test_stopping_start_stops_the_kit(tmp_path):
    (package := tmp_path / "src" / "dicesports").mkdir(parents=True)
    (package / "__init__.py").touch()
    (package / "__main__.py").write_text(
        "import os, time; time.sleep(0.5); print(os.getpid(), flush=True); time.sleep(60)"
    )
    shutil.copy(start.__file__, tmp_path)
    script = "import start, sys; start.prepare = len; start.PYTHON = sys.executable; start.main([])"
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, stdout=subprocess.PIPE) as starter:
        kit = int(starter.stdout.readline())
        starter.terminate()
    assert not psutil.pid_exists(kit)


def test_a_pupils_files_in_the_folder_do_not_stop_the_kit(tmp_path):
    for name in ("fractions", "random", "signal", "shutil"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('this is my homework')")
    script = Path(start.__file__).read_text(encoding="utf-8")
    installed = f"prepare, PYTHON, HERE = len, {sys.executable!r}, Path({str(start.HERE)!r})\n"
    last = 'if __name__ == "__main__":\n'
    (tmp_path / "start.py").write_text(script.replace(last, installed + last), encoding="utf-8")
    said = subprocess.check_output([sys.executable, "start.py", "odds", "hockey"], cwd=tmp_path)
    assert b"7/54" in said


def test_the_file_to_double_click_runs_start_from_an_awkward_folder(tmp_path):
    name = "Start on Windows.bat" if os.name == "nt" else "Start on a Mac.command"
    (folder := tmp_path / "Dice Sports (2)").mkdir()
    (folder / "start.py").write_text("import sys; print('started with', sys.argv[1:])")
    settings = {**os.environ, "PATH": str(Path(sys.executable).parent) + os.pathsep + os.environ["PATH"]}
    command = [shutil.copy(start.HERE / name, folder), "--no-browser"]
    said = subprocess.check_output(command, env=settings, stdin=subprocess.DEVNULL, text=True)
    assert said.strip() == "started with ['--no-browser']"
