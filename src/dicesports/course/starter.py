"""Next lesson's starter, made from today's results."""

from fractions import Fraction

from ..printing import blocks as b
from ..printing.blocks import Document
from ..results.comparison import Comparison
from ..results.results import Results
from ..rules.sport import Sport
from ..text.checks import Refusal
from ..text.wording import counted, listed, out_of, percent, rounded
from .numbering import NAME, key_sides, pupil_sides
from .paper import Task


def starter(results: Results, rules: Sport, key: bool) -> Document:
    """The class's own chart beside the theory, with questions about those numbers; or their key."""
    if not (teams := results.teams):
        raise Refusal("The starter is made from this class's scores, and it has none by these rules yet.")
    comparison = Comparison(results, rules)
    bars = b.grouped(comparison.bars)
    labels, counts, chances = zip(*bars, strict=True)
    expected = [Fraction(rounded(chance * teams, 1).replace(",", "")) for chance in chances]
    gaps = [abs(count - theory) for count, theory in zip(counts, expected, strict=True)]
    tallest = [bar.label for bar in bars if bar.count == max(counts)]
    furthest = [label for label, gap in zip(labels, gaps, strict=True) if gap == max(gaps)]
    asked = max(bars, key=lambda bar: bar.chance)
    tasks = [
        Task(
            "How many teams are on our chart?",
            [b.lines(1)],
            [f"{' + '.join(map(str, counts))} = {teams}"],
            wrong=[(str(teams // 2), "That counts the games. Each game has two teams.")] if teams > 1 else [],
        ),
        Task(
            "Which bar is tallest, and how many teams are in it?",
            [b.lines(1)],
            [f"The bar for {listed(tallest, 'or')}, with {counted(max(counts), 'team')}."],
        ),
        Task(
            f"What fraction of our teams are in the bar for {asked.label}?",
            [b.lines(1)],
            [
                f"{out_of(asked.count, teams)}, or {percent(Fraction(asked.count, teams))} to the nearest"
                " percent."
            ],
        ),
        Task(
            "Which bar is furthest from its diamond, and by how much?",
            [b.lines(1)],
            [f"The bar for {listed(furthest, 'or')}, by {rounded(max(gaps), 1)}."],
        ),
        Task(
            "If we played as many games again, would we get the same chart? Explain.",
            [b.lines(2)],
            [
                "Very probably not. The heights change with luck, while the rough shape tends to stay.",
                comparison.words,
            ],
        ),
    ]
    figures = [
        b.bars(labels, "Goals", "Teams", 0, counts, [float(count) for count in expected], 12 if key else 15),
        b.table(
            ("Goals", *labels),
            [("Our teams (bars)", *counts), ("Theory (diamonds)", *(rounded(n, 1) for n in expected))],
            (0, *[1] * len(bars)),
        ),
    ]
    (side,) = key_sides([tasks]) if key else pupil_sides([tasks])
    words = f"The goals that each team scored in {rules.full_time}."
    if rules.assumes:
        words += f" The theory assumes that {rules.assumes}."
    return Document(
        "Our results: key" if key else "Our results",
        [[*figures, *side]],
        words,
        rules.title,
        [] if key else NAME,
    )
