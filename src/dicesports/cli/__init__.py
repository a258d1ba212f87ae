"""The `dicesports` command."""

import argparse
import re
import sys
from collections.abc import Sequence

from ..text import checks
from ..text.checks import Refusal
from . import files, numbers, practice


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("dicesports", description="With no command, open the kit in a browser.")
    parser.add_argument("--no-browser", action="store_true", help="print the address, and open nothing")
    parser.add_argument("--port", metavar="N", help="the port to try first")
    parser.set_defaults(run=_open)
    commands = parser.add_subparsers(title="commands")
    for group in (numbers, files, practice):
        group.add_commands(commands)
    return parser


def _open(args: argparse.Namespace) -> None:
    port = None if args.port is None else checks.whole(args.port, "The port", 1, 65535)
    from ..launcher.launch import launch

    launch(not args.no_browser, port)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and give the exit status."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # a Windows pipe cannot take every letter
    words = "\0".join(sys.argv[1:] if argv is None else argv)
    words = re.sub(r"(--[a-z-]+)\0(-\d)", r"\1=\2", words)  # or argparse takes -1,2,3 for an option
    args = _parser().parse_args(words.split("\0") if words else [])
    try:
        args.run(args)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except (KeyboardInterrupt, BrokenPipeError):
        return 130
    return 0
