"""A panel turns a fault into a friendly line and logs it. In a test, that is a failure."""


def assert_no_panel_failed(home):
    if (log := home / "problems.log").exists():
        faults = log.read_text(encoding="utf-8")
        log.unlink()
        raise AssertionError(f"A panel failed:\n{faults}")
