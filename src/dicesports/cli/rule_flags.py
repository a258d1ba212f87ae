"""A flag for each of a game's rules."""

import argparse
from dataclasses import replace
from typing import Any

from ..rules.sport import Sport
from ..rules.sports import SPORTS
from ..text.checks import Refusal


def _flag(keyword: str) -> str:
    return f"--{keyword.replace('_', '-')}"


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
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


def given_flags(args: argparse.Namespace, game: str) -> dict[str, Any]:
    """The keywords of a game's rules that were given as flags."""
    return {
        keyword: value.split(",") if option.each_side else value
        for keyword, option in SPORTS[game].options().items()
        if (value := getattr(args, keyword)) is not None
    }


def rules_asked(args: argparse.Namespace, game: str) -> Sport:
    """The game's rules by the flags given, refusing any that belongs to another game."""
    for keyword in (keyword for other in SPORTS if other != game for keyword in given_flags(args, other)):
        raise Refusal(f"{_flag(keyword)} is not a rule of {game}. Leave it out, or choose the other game.")
    return SPORTS[game](**given_flags(args, game))


def lessons_rules(args: argparse.Namespace, game: str) -> Sport:
    """The rules that the lessons play a game by, changed by the flags given."""
    from ..course.printouts import USUAL_RULES

    if args.game:
        rules_asked(args, game)  # which refuses the other game's flags
    return replace(USUAL_RULES[game], **given_flags(args, game))
