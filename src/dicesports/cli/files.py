"""The commands that make the course's files: print, lab and handout."""

import argparse
import sys
from pathlib import Path
from typing import Any

from .. import folders
from ..printing.settings import PAPERS, PrintSettings
from ..reading import read_results
from ..rules.sports import SPORTS
from ..text.checks import Refusal
from ..text.wording import counted
from .rule_flags import add_rule_flags, given_flags, lessons_rules


def add_commands(commands: Any) -> None:
    """Add the three to the command line."""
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

    lab = commands.add_parser("lab", help="the Dice lab, a page that needs nothing installed")
    lab.add_argument("--out", type=Path, required=True, metavar="FILE.html")
    lab.add_argument("--game", choices=SPORTS, help="the game that the options are for")
    lab.set_defaults(run=_lab)

    handout = commands.add_parser("handout", help="the pupils' notebooks, to give out")
    handout.add_argument("--out", type=Path, required=True, metavar="FILE.zip")
    handout.set_defaults(run=_handout)

    for command in (paper, lab):
        add_rule_flags(command)


def _print(args: argparse.Namespace) -> None:
    from ..course.editable import editable_set
    from ..course.experiments.experiment import Goals
    from ..course.lessons import periods_named
    from ..course.practice.sets import set_number
    from ..course.printouts import class_set, starter_printouts
    from ..lab.page import FILE_NAME, lab_page
    from ..printing.build import build

    rules = lessons_rules(args, args.game) if args.game else None
    changes = {game: given_flags(args, game) for game in SPORTS if args.game in (None, game)}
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
            files[FILE_NAME] = lab_page(lessons_rules(args, game) for game in changes if changes[game])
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
        args.out, lab_page([lessons_rules(args, game) for game in SPORTS if args.game in (None, game)])
    )
    print(f"Wrote the Dice lab to {args.out}")


def _handout(args: argparse.Namespace) -> None:
    from ..launcher.handout import pupils_zip

    if args.out.suffix.lower() != ".zip":
        raise Refusal("The handout is a zip file. End its name with .zip, as in --out pupils.zip.")
    folders.write(args.out, pupils_zip())
    print(f"Wrote the pupils' notebooks to {args.out}")
