"""The `dicesports` command."""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from .classroom import course, folders
from .classroom.comparison import Comparison, bars_table, compare
from .classroom.reading import BadRows, ChooseColumns, ChooseSheet, read_results
from .printing.catalogue import PAPERS
from .rules import checks
from .rules.checks import Refusal
from .rules.distribution import Distribution
from .rules.figures import figures
from .rules.football import Football
from .rules.saving import SPORTS, rules_data
from .rules.sport import Sport
from .rules.wording import counted

# Each is a keyword of Hockey or Football: its name, an example value (or None for a switch) and its help.
RULE_OPTIONS = {
    "rushes": ("N", "rushes each in a period (8; the short game is 5)"),
    "periods": ("N", "periods (3)"),
    "penalties": (None, "a total of 4 gives another rush"),
    "shootout": (None, "settle a game that is level after overtime (on)"),
    "pull": ("H,A", "each side pulls its goalie when behind with at most this many rushes left"),
    "chart": ("2:1,3:4", "each total and the lowest roll that then scores, 1 being a goal outright"),
    "skaters": (None, "roll to see who scored"),
    "empty_net": (None, "players choose when to pull the goalie"),
    "goalie_rolls": (None, "the goalie rolls in the shootout"),
    "home_advantage": (None, "+1 to the home side's roll"),
    "tactics": (None, "secret calls"),
    "calls": ("attack,any", "each side's call: attack, possession, defend or any"),
    "rolls": ("N", "rolls for each side (1)"),
    "home_die": ("1,2,3,4,5,6", "the faces of the home side's die"),
    "away_die": ("1,2,3,4,5,6", "the faces of the away side's die"),
    "extra_time": (None, "settle a level match by extra time and penalties"),
}
FLAG_HINTS = {
    BadRows: "To skip them, add --skip-bad.",
    ChooseColumns: "Use --columns with their letters, as in --columns B,C, and --tally for a tally.",
    ChooseSheet: "Use --sheet, as in --sheet 2.",
}


def _add_rule_options(parser: argparse.ArgumentParser) -> None:
    for game, sport in SPORTS.items():
        group = parser.add_argument_group(f"{game} rules")
        for name in sport().options():
            example, words = RULE_OPTIONS[name]
            kind: dict[str, Any] = (
                {"metavar": example} if example else {"action": argparse.BooleanOptionalAction}
            )
            group.add_argument(f"--{name.replace('_', '-')}", help=words, **kind)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("dicesports", description="With no command, open the kit in a browser.")
    parser.add_argument("--no-browser", action="store_true", help="print the address, and open nothing")
    parser.add_argument("--port", metavar="N", help="the port to try first")
    parser.set_defaults(run=_open)
    commands = parser.add_subparsers(title="commands")

    odds = commands.add_parser("odds", help="exact odds")
    odds.add_argument("game", choices=SPORTS)
    odds.add_argument("--scorelines", action="store_true", help="add the chance of each score")
    odds.add_argument(
        "--plans", action="store_true", help="add each plan for pulling the goalie, however long the game"
    )
    odds.set_defaults(run=_odds)

    results = commands.add_parser("compare", help="results against the theory")
    results.add_argument("file", type=Path, help="text, CSV, xlsx, xls or ods")
    results.add_argument("--game", choices=SPORTS, required=True)
    results.add_argument(
        "--real", action="store_true", help="real sport: accept any score, and give no verdict"
    )
    results.add_argument("--picture", type=Path, metavar="OUT.png", help="save the chart as PNG or PDF")
    results.add_argument(
        "--columns", metavar="B,C", help="home and away columns, or one of scores, by letter or heading"
    )
    results.add_argument("--tally", action="store_true", help="the columns are goals and how many teams")
    results.add_argument("--sheet", type=int, metavar="N", help="which sheet of a workbook")
    results.add_argument("--skip-bad", action="store_true", help="leave out bad rows")
    results.add_argument(
        "--keep-all", action="store_true", help="count every answer to a form, not each pair's latest"
    )
    results.set_defaults(run=_compare)

    paper = commands.add_parser("print", help="worksheets, keys and plans")
    paper.add_argument("--out", type=Path, required=True, metavar="DIR")
    paper.add_argument("--game", choices=SPORTS, help="only this game's pages and lessons")
    paper.add_argument("--paper", choices=PAPERS, default="a4")
    paper.add_argument("--pupils", default="30", metavar="N", help="the size of the class (30)")
    paper.add_argument("--large", action="store_true", help="large print")
    paper.add_argument("--lesson", metavar="N", help="only this lesson's pages")
    paper.add_argument("--class-name", default="", metavar="NAME", help="print this on each page")
    paper.add_argument(
        "--teams", default="", metavar="A,B", help="club names for the series, bracket and league"
    )
    paper.add_argument("--results", type=Path, metavar="FILE", help="add a starter made from these results")
    paper.set_defaults(run=_print)

    for command in (odds, results):
        command.add_argument("--json", action="store_true", help="print JSON")
    for command in (odds, results, paper):
        _add_rule_options(command)
    return parser


def _rules(args: argparse.Namespace, game: str, strict: bool = True) -> Sport:
    """The game's rules by the options given; if strict, another game's options are refused."""
    given = {name: value for name in RULE_OPTIONS if (value := getattr(args, name)) is not None}
    own = SPORTS[game]().options()
    if strict and (stray := next((name for name in given if name not in own), None)):
        raise Refusal(
            f"--{stray.replace('_', '-')} is not a rule of {game}. Leave it out, or choose the other game."
        )
    options = {
        name: value.split(",") if name in ("pull", "calls") else value for name, value in given.items()
    }
    return SPORTS[game](**{name: value for name, value in options.items() if name in own})


def _plain(value: object) -> object:
    """A figure as JSON holds it: fractions as text, in full."""
    if isinstance(value, Distribution | dict):
        return {
            "-".join(map(str, k)) if isinstance(k, tuple) else str(k): _plain(v) for k, v in value.items()
        }
    return str(value) if isinstance(value, Fraction) else value


def _open(args: argparse.Namespace) -> None:
    port = None if args.port is None else checks.whole(args.port, "The port", 1, 65535)
    from .launcher.launch import launch

    launch(not args.no_browser, port)


def _odds(args: argparse.Namespace) -> None:
    rules = _rules(args, args.game)
    wanted = {"scorelines": args.scorelines, "pull_plans": args.plans, "best_pull": args.plans}
    values: dict[str, object] = {}
    text = [rules.title + (f"\nThe odds assume that {rules.assumes}." if rules.assumes else "")]
    for figure in figures(rules):
        if figure.slow and not wanted.get(figure.key):
            continue
        try:
            values[figure.key] = value = figure.work_out()
            text.append(figure.written(value))
        except Refusal as refusal:
            values[figure.key] = None
            text.append(f"{figure.title}: {refusal}")
    sys.set_int_max_str_digits(0)
    print(
        json.dumps(_plain({"rules": rules_data(rules), **values}), indent=2)
        if args.json
        else "\n\n".join(text)
    )


def _compare(args: argparse.Namespace) -> None:
    rules = _rules(args, args.game)
    options = {name: getattr(args, name) for name in ("columns", "tally", "sheet", "skip_bad", "keep_all")}
    results = read_results(args.file, None if args.real else rules, **options)
    comparison = compare(results, rules, args.real)
    if args.picture:
        _save_picture(comparison, args.picture)
    if args.json:
        report = {
            "games": results.games,
            "goals": results.goals(),
            "open_ended": results.open_ended,
            "mean": results.mean(),
            "regulation": results.regulation(),
            "endings": results.endings(),
            "skipped": results.skipped,
            "notes": results.notes,
            "verdict": comparison.verdict,
            "words": comparison.words,
            "overlap": float(comparison.overlap),
            "beyond": comparison.beyond,
        }
        print(json.dumps(_plain(report), indent=2))
        return
    print(f"{rules.title}. {counted(results.games, 'game')}.", *results.notes, sep="\n")
    print(*(f"Skipped. {row}" for row in results.skipped[:200]), sep="\n")
    print(comparison.table(), end="\n\n")
    if games := sum(results.scores.values()):
        print(bars_table(comparison.result_bars(), games, f"After {rules.full_time}", "Games"), end="\n\n")
        print(bars_table(comparison.ending_bars(), games, "Ending", "Games"), end="\n\n")
    print(comparison.words)


def _save_picture(comparison: Comparison, path: Path) -> None:
    from .charts.bars import goals_chart
    from .charts.style import as_file

    kind = path.suffix.lower().removeprefix(".")
    if kind not in ("png", "pdf"):
        raise Refusal("A picture is saved as PNG or PDF. End its name with .png or .pdf.")
    folders.write(path, as_file(goals_chart(comparison), kind))


def _print(args: argparse.Namespace) -> None:
    from .printing.build import Order, build

    rules = [_rules(args, game, strict=bool(args.game)) for game in ([args.game] if args.game else SPORTS)]
    if not args.game and args.home_advantage is None:  # the course plays football with it
        rules = [replace(game, home_advantage=True) if isinstance(game, Football) else game for game in rules]
    if args.results and not args.game:
        raise Refusal("Say which game the results are from, with --game hockey or --game football.")
    order = Order(
        rules=tuple(rules),
        paper=args.paper,
        pupils=args.pupils,
        large=args.large,
        class_name=args.class_name,
        teams=tuple(name for name in args.teams.split(",") if name.strip()),
        results=args.results and read_results(args.results, rules[0]),
    )
    lesson = None if args.lesson is None else checks.whole(args.lesson, "The lesson", 1, len(course.LESSONS))
    if lesson and args.game not in (None, game := course.usual_rules(lesson).game):
        raise Refusal(f"Lesson {lesson} goes with {game}. Use --game {game}, or leave --game out.")
    pdfs, warnings = build(order, lesson)
    if lesson not in (1, 3, 5) and any(getattr(args, name) is not None for name in RULE_OPTIONS):
        print("The game pages and lessons 1, 3 and 5 follow these rules. The other lessons keep their own.")
    for name, pdf in pdfs.items():
        folders.write(args.out / name, pdf)
    print(*warnings, sep="\n", end="\n" * bool(warnings), file=sys.stderr)
    print(f"Wrote {counted(len(pdfs), 'PDF')} to {args.out}")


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
        hint = FLAG_HINTS.get(type(refusal)) if args.run is _compare else None
        print(refusal, *filter(None, [hint]), sep="\n", file=sys.stderr)
        return 1
    except (KeyboardInterrupt, BrokenPipeError):
        return 130
    return 0
