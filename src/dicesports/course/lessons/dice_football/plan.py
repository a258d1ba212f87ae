"""Lesson 5's plan."""

from ....rules.football import Football
from ....rules.football.rules import goals_for
from ....text.wording import counted, readable
from ...paper import Plan
from ...phrases import COMPARE, EXIT, EXPLAIN, VOTE, for_each_pair, usually
from .experiment import MATCHES, RESULTS
from .sheet import fits_a_grid


def plan(rules: Football, pairs: int) -> Plan:
    """The plan, for so many pairs."""
    matches, chances = MATCHES * pairs, rules.regulation().values()
    assumes = f" This assumes that {rules.assumes}." if rules.assumes else ""
    work = (
        "Do the first row of the grid together. Pupils finish it and count. Type their answers to check them."
        if fits_a_grid(rules)
        else "No one grid shows this game, so pupils estimate each probability from the pooled matches."
    )
    return Plan(
        aim=(
            "Find the probabilities of a home win, a draw and an away win from a sample space, and add"
            " mutually exclusive events."
        ),
        wrong_idea="Win, draw, lose: a third each.",
        knows=("How to use a sample space (lesson 2).", "How to add fractions with the same bottom number."),
        success=(
            "count outcomes in a sample space.",
            "add mutually exclusive events.",
            "find an expected frequency.",
        ),
        bring=for_each_pair(pairs, "two dice and a felt pen")
        + (
            " Each pupil needs a set of tactics cards."
            if rules.tactics
            else " Tactics cards are only for going further."
        ),
        steps=(
            ("Watch", 5, "Play two matches on the board. Have pupils add any bonus and read the table."),
            ("Predict", 4, f"Pupils guess, then vote. {VOTE}"),
            ("Play", 10, f"Pairs play {MATCHES} matches. One pupil rolls for the home side in all of them."),
            ("Pool", 4, "Type each pair's home wins, draws and away wins with spaces between."),
            ("Work it out", 13, f"Read the key words. {work}"),
            ("Compare", 4, f"{COMPARE} Each diamond is the probability × the number of matches."),
            ("Explain", 5, EXPLAIN),
            EXIT,
        ),
        hard_step="Pupils compare the rolls when they should compare the goals, or they forget a bonus.",
        say=(
            "First turn each roll into goals. Add any bonus, look it up, and write the goals beside the die.",
            (
                "Suppose that the rolls, with bonuses, are 4 and 3. Who wins? Nobody, because each gives"
                f" {counted(goals_for(4), 'goal')}."
            ),
            (
                "Every match is an H, a D or an A, and never two of them. They are mutually exclusive, so we"
                " may add their probabilities."
            ),
        ),
        ask=(
            (
                "Which things here are equally likely, and which are not?",
                "The pairs of rolls are. The three results need not be.",
            ),
            (
                "What do the three probabilities add up to?",
                f"{' + '.join(map(readable, chances))} = 1, because one of them must happen.",
            ),
            (
                "Could one pair's matches have told us as much as the class's?",
                f"No. {MATCHES} matches are too few, as the pairs' different results show.",
            ),
        ),
        expect=[
            f"In {matches} matches, nine classes in ten get these.",
            *(f"{name}: {usually(matches, p)}." for name, p in zip(RESULTS, chances, strict=True)),
            "Without home advantage, the probabilities are too near to thirds for a class to tell." + assumes,
        ],
        unplugged=(
            "Draw three columns on the board for pairs to write in their frequencies, and add them up"
            " together. Read out the expected frequencies from the key."
        ),
        codes=(
            "7.SP.C.6 7.SP.C.7 7.SP.C.8a 7.SP.C.8b KS2-fractions KS3-sum KS3-spaces GCSE-P2 GCSE-P4 GCSE-P7"
            " AC9M5P02 AC9M7P01 AC9M8P01 AC9M8P02 Grade-6-D2.1 Grade-6-D2.2"
        ),
    )
