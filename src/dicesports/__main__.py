"""Lets `python -m dicesports` do what `dicesports` does."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())
