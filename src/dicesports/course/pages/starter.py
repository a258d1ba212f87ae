"""Next lesson's starter, made from today's results."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from ...printing import blocks as b
from ...printing import figures
from ...printing.document import Document
from ...questions.question import Question
from ...results.entries import Value
from ...text.checks import Refusal
from ...text.wording import listed, out_of, percent, rounded
from ..experiments.experiment import Goals, PooledExperiment
from ..paper.numbering import NAME_BLANK, PAIR_BLANK, key_blocks, numbered


def starter(experiment: PooledExperiment[Any], reports: Sequence[Value], key: bool) -> Document:
    """The class's own chart beside the theory, with questions about those numbers; or their key."""
    if not reports:
        raise Refusal(
            "The starter is made from this lesson's results, and this class has none by these rules yet."
        )
    pool, rules = experiment.pool(reports), experiment.rules
    goals = experiment.comparison(reports) if isinstance(experiment, Goals) else None
    bars, tries, unit = figures.grouped(pool.bars) if goals else pool.bars, pool.tries, pool.unit.lower()
    labels, counts, chances = zip(*bars, strict=True)
    expected = [Fraction(rounded(chance * tries, 1).replace(",", "")) for chance in chances]
    gaps = [abs(count - theory) for count, theory in zip(counts, expected, strict=True)]
    tallest = [bar.label for bar in bars if bar.count == max(counts)]
    furthest = [label for label, gap in zip(labels, gaps, strict=True) if gap == max(gaps)]
    asks, top, bottom = experiment.fraction_to_find(bars, tries)
    questions = [
        Question(
            "how-many",
            f"How many {unit} are on our bar chart?",
            [b.Lines(1)],
            [f"{' + '.join(map(str, counts))} = {sum(counts)}"],
            slips=[(str(tries // 2), "That counts the games. Each game has two teams.")]
            if goals and tries > 1
            else [],
        ),
        Question(
            "tallest-bar",
            f"Which bar is tallest, and how many {unit} are in it?",
            [b.Lines(1)],
            [f"The bar for {listed(tallest, 'or')}, with {max(counts)}."],
        ),
        Question(
            "fraction",
            asks,
            [b.Lines(1)],
            [f"{out_of(top, bottom)}, or {percent(Fraction(top, bottom))} to the nearest percent."],
        ),
        Question(
            "furthest-bar",
            "Which bar is furthest from its diamond, and by how much?",
            [b.Lines(1)],
            [f"The bar for {listed(furthest, 'or')}, by {rounded(max(gaps), 1)}."],
        ),
        Question(
            "same-again",
            "If we did it all again, would we get the same bar chart? Explain.",
            [b.Lines(2)],
            [
                "Very probably not. The heights change with luck, while the rough shape tends to stay.",
                *([goals.words] if goals else []),
            ],
        ),
    ]
    shown = [
        figures.bars(
            labels, pool.what, pool.unit, 0, counts, [float(count) for count in expected], 12 if key else 15
        ),
        b.table(
            (pool.what, *labels),
            [("Ours", *counts), ("Theory ◆", *(rounded(n, 1) for n in expected))],
            (0, *[1] * len(bars)),
        ),
    ]
    side = key_blocks([questions]) if key else numbered([questions])[0]
    words = f"The goals that each team scored in {rules.full_time}." if goals else "What our class reported."
    if rules.assumes:
        words += f" The theory assumes that {rules.assumes}."
    return Document(
        "Our results: key" if key else "Our results",
        [[*shown, *side]],
        words,
        rules.title if experiment.report.rules else "",
        [] if key else [NAME_BLANK, PAIR_BLANK],
        turns_whole=False,
    )
