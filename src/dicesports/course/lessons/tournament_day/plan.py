"""Lesson 7's plan."""

from ....rules.football import Football
from ....text.wording import about, counted
from ...paper import Plan
from ...phrases import COMPARE, EXIT, EXPLAIN, VOTE, usually
from .experiment import GROUP, PLACES, Leagues


def plan(rules: Football, pairs: int) -> Plan:
    """The plan, for so many pairs."""
    leagues = Leagues(rules)
    groups, top = leagues.report.reporters(pairs), leagues.chances()[PLACES[0]]
    return Plan(
        aim=(
            "Keep a league table, estimate a probability by simulation, and see that an advantage does not"
            " settle a result."
        ),
        wrong_idea="The winner must be the best.",
        knows=(
            "How to play dice football (lesson 5).",
            "The probability scale (lesson 0).",
            "That a difference can be below zero.",
        ),
        success=(
            "fill in a league table.",
            "find a relative frequency from a simulation.",
            "say why the best club may not win.",
        ),
        bring=(
            f"Make {counted(groups, 'group')} of {GROUP}. Bring a die for each pupil and a felt pen for each"
            " group. Spare pupils share a club; in a short group, someone rolls for two. The cup bracket is"
            " only for going further."
        ),
        steps=(
            ("Groups", 3, "Press “Pick groups”, which gives out the letters A to F. Or draw them yourself."),
            ("Predict", 3, f"Pupils guess, then vote. {VOTE}"),
            (
                "Play",
                17,
                "Groups play five rounds, three matches at a time, then fill in the table together.",
            ),
            ("Pool", 2, "Type the place of each group's Club A."),
            (
                "Work it out",
                11,
                (
                    "Pupils work out what an equal club could expect. Type their answers to check them. Read"
                    " the key words, then simulate 1,000 leagues."
                ),
            ),
            ("Compare", 4, COMPARE),
            ("Explain", 5, EXPLAIN),
            EXIT,
        ),
        hard_step="Pupils think that “most likely to win” means “will probably win”.",
        say=(
            f"With no bonus, each club would win 1 league in {GROUP}. Let us see what the +1 is worth.",
            (
                "No grid is big enough for a whole league, so the computer plays a thousand. We count how"
                " many Club A wins, out of them all."
            ),
            "Club A wins more often than any one club. But it has five rivals, and their wins add up.",
        ),
        ask=(
            (
                "Could a visitor tell from your table which club had the +1?",
                "Often not. An ordinary club can have the luckier rolls.",
            ),
            (
                "Why use 1,000 leagues and not just ours?",
                "More trials give a better experimental probability.",
            ),
            (
                "How could a league find the best club more often?",
                "It could have more matches, so that luck evens out.",
            ),
        ),
        expect=[
            f"Club A comes top in {about(top)} of leagues. With {counted(groups, 'group')}, nine classes in"
            f" ten see that happen in {usually(groups, top, 'of them')}."
        ],
        unplugged=(
            "List each group's place on the board. In place of the simulation, read out the table of places"
            " in the key as leagues out of 100."
        ),
        codes=(
            "7.SP.C.6 7.SP.C.8c KS2-statistics KS3-experiments GCSE-P3 GCSE-P5 AC9M5P02 AC9M6P01 AC9M6P02"
            " AC9M7P02 Grade-6-D2.1"
        ),
    )
