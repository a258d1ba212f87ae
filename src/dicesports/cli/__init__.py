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

from .. import folders
from ..charts.showing import compare
from ..printing.settings import PAPERS, PrintSettings
from ..reading import BadRows, ChooseColumns, ChooseSheet, read_results
from ..reading.forms import ChooseDateOrder
from ..results.comparison import Comparison, bars_table
from ..results.figures import figures
from ..rules import limits
from ..rules.distribution import Distribution
from ..rules.hockey import Hockey
from ..rules.sport import Sport
from ..rules.sports import SPORTS
from ..storage.saving import rules_data
from ..text import checks
from ..text.checks import Refusal
from ..text.display import outcome_label
from ..text.wording import counted
from . import practice

FLAG_HINTS = {
    BadRows: "To skip them, add --skip-bad.",
    ChooseColumns: "Give home and away, as in --columns B,C, or a column of scores. Add --tally for a tally.",
    ChooseDateOrder: "Add --day-first or --no-day-first.",
    ChooseSheet: "Use --sheet, as in --sheet 2.",
}


def _flag(keyword: str) -> str:
    return f"--{keyword.replace('_', '-')}"


def _add_rule_options(parser: argparse.ArgumentParser) -> None:
    for game, sport in SPORTS.items():
        flags = parser.add_argument_group(f"{game} rules")
        for keyword, option in sport.options().items():
            usual = getattr(sport, keyword)
            words = option.help + (
                f" ({'on' if usual is True else usual})" if usual and isinstance(usual, int) else ""
            )
            if option.example:
                flags.add_argument(_flag(keyword), help=words, metavar=option.example)
            else:
                flags.add_argument(_flag(keyword), help=words, action=argparse.BooleanOptionalAction)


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
    results.add_argument(
        "--day-first", action=argparse.BooleanOptionalAction, help="a form's 03/04 is 3 April, or is not"
    )
    results.set_defaults(run=_compare)

    paper = commands.add_parser("print", help="worksheets, keys and plans")
    paper.add_argument("--out", type=Path, required=True, metavar="DIR")
    paper.add_argument("--game", choices=SPORTS, help="only this game's pages and lessons")
    paper.add_argument("--paper", choices=PAPERS, default="a4")
    paper.add_argument("--pupils", default="30", metavar="N", help="the size of the class (30)")
    paper.add_argument(
        "--minutes", type=int, metavar="N", help="plans for a period of 40, 50 or 60 (all three)"
    )
    paper.add_argument(
        "--editable", action="store_true", help="Word files and slides, and a Dice lab beside them"
    )
    paper.add_argument("--set", metavar="N", help="other questions on each lesson's practice sheet")
    paper.add_argument("--large", action="store_true", help="large print")
    paper.add_argument("--lesson", metavar="N", help="only this lesson's pages")
    paper.add_argument("--class-name", default="", metavar="NAME", help="print this on each page")
    paper.add_argument(
        "--teams", default="", metavar="A,B", help="club names for the series, bracket and league"
    )
    paper.add_argument("--results", type=Path, metavar="FILE", help="add a starter made from these results")
    paper.set_defaults(run=_print)

    practice.add_commands(commands)

    lab = commands.add_parser("lab", help="the Dice lab, a page that needs nothing installed")
    lab.add_argument("--out", type=Path, required=True, metavar="FILE.html")
    lab.add_argument("--game", choices=SPORTS, help="the game that the options are for")
    lab.set_defaults(run=_lab)

    handout = commands.add_parser("handout", help="the pupils' notebooks, to give out")
    handout.add_argument("--out", type=Path, required=True, metavar="FILE.zip")
    handout.set_defaults(run=_handout)

    for command in (odds, results):
        command.add_argument("--json", action="store_true", help="print JSON")
    for command in (odds, results, paper, lab):
        _add_rule_options(command)
    return parser


def _given(args: argparse.Namespace, game: str) -> dict[str, Any]:
    """The keywords of a game's rules that were given as flags."""
    return {
        keyword: value.split(",") if option.each_side else value
        for keyword, option in SPORTS[game].options().items()
        if (value := getattr(args, keyword)) is not None
    }


def _rules(args: argparse.Namespace, game: str) -> Sport:
    """The game's rules by the flags given, refusing any that belongs to another game."""
    for keyword in (keyword for other in SPORTS if other != game for keyword in _given(args, other)):
        raise Refusal(f"{_flag(keyword)} is not a rule of {game}. Leave it out, or choose the other game.")
    return SPORTS[game](**_given(args, game))


def _lessons_rules(args: argparse.Namespace, game: str) -> Sport:
    """The rules that the lessons play a game by, changed by the flags given."""
    from ..course.printouts import USUAL_RULES

    if args.game:
        _rules(args, game)  # which refuses the other game's flags
    return replace(USUAL_RULES[game], **_given(args, game))


def _plain(value: object) -> object:
    """A figure as JSON holds it: fractions as text, in full."""
    if isinstance(value, Distribution | dict):
        return {outcome_label(key): _plain(part) for key, part in value.items()}
    return str(value) if isinstance(value, Fraction) else value


def _open(args: argparse.Namespace) -> None:
    port = None if args.port is None else checks.whole(args.port, "The port", 1, 65535)
    from ..launcher.launch import launch

    launch(not args.no_browser, port)


def _odds(args: argparse.Namespace) -> None:
    rules = _rules(args, args.game)
    wanted = {"scorelines": args.scorelines, "pull_plans": args.plans, "best_pull": args.plans}
    if args.plans and isinstance(rules, Hockey) and rules.rushes > limits.MOST_RUSHES_PULLED:
        last = rules.rushes  # the plans are remembered, so the figures below do not work them out again
        rules.pull_plans(
            lambda plan: print(f"\rTrying plan {plan} of {last}", end="", file=sys.stderr, flush=True)
        )
        print(file=sys.stderr)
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
    options = {
        name: getattr(args, name)
        for name in ("columns", "tally", "sheet", "skip_bad", "keep_all", "day_first")
    }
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
    from ..charts.bars import goals_chart
    from ..charts.style import as_file

    kind = path.suffix.lower().removeprefix(".")
    if kind not in ("png", "pdf"):
        raise Refusal("A picture is saved as PNG or PDF. End its name with .png or .pdf.")
    folders.write(path, as_file(goals_chart(comparison), kind))


def _print(args: argparse.Namespace) -> None:
    from ..course.editable import editable_set
    from ..course.experiments.experiment import Goals
    from ..course.lessons import periods_named
    from ..course.practice.sets import set_number
    from ..course.printouts import class_set, starter_printouts
    from ..lab.page import FILE_NAME, lab_page
    from ..printing.build import build

    rules = _lessons_rules(args, args.game) if args.game else None
    changes = {game: _given(args, game) for game in SPORTS if args.game in (None, game)}
    periods = [] if args.lesson is None else periods_named(args.lesson)
    if periods and (game := periods[0].rules.game) not in changes:
        raise Refusal(f"Lesson {periods[0].number} goes with {game}. Use --game {game}, or leave --game out.")
    teams = tuple(name for name in args.teams.split(",") if name.strip())
    practice_set = None if args.set is None else set_number(args.set)
    settings = PrintSettings(
        args.paper, args.pupils, args.large, args.class_name, teams, args.minutes, args.editable, practice_set
    )
    printouts, notices = class_set(settings, changes, periods)
    files = {}
    if args.editable:
        printouts, files = {}, editable_set(settings, changes, FILE_NAME, periods)
        try:
            files[FILE_NAME] = lab_page(_lessons_rules(args, game) for game in changes if changes[game])
        except Refusal as refusal:
            notices.append(f"The slides have no Dice lab beside them. {refusal}")
    if args.results:
        if rules is None:
            raise Refusal("Say which game the results are from, with --game hockey or --game football.")
        printouts |= starter_printouts(Goals(rules), [read_results(args.results, rules)])
    pages, warnings = build({name: printout.write() for name, printout in printouts.items()}, settings)
    for name, content in (pages | files).items():
        # A teacher may have edited an earlier Word file or deck, so those are never written over.
        folders.write(args.out / name, content, replace=not name.endswith((".docx", ".pptx")))
    for warning in (*notices, *warnings):
        print(warning, file=sys.stderr)
    print(f"Wrote {counted(len(pages | files), 'file' if args.editable else 'PDF')} to {args.out}")


def _lab(args: argparse.Namespace) -> None:
    from ..lab.page import lab_page

    if args.out.suffix.lower() not in (".html", ".htm"):
        raise Refusal("The Dice lab is a web page. End its name with .html, as in --out dice-lab.html.")
    folders.write(
        args.out, lab_page([_lessons_rules(args, game) for game in SPORTS if args.game in (None, game)])
    )
    print(f"Wrote the Dice lab to {args.out}")


def _handout(args: argparse.Namespace) -> None:
    from ..launcher.handout import pupils_zip

    if args.out.suffix.lower() != ".zip":
        raise Refusal("The handout is a zip file. End its name with .zip, as in --out pupils.zip.")
    folders.write(args.out, pupils_zip())
    print(f"Wrote the pupils' notebooks to {args.out}")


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
