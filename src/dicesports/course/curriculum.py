"""What four curricula ask for, in our own short words, and how much of each the unit gives.

A lesson's plan lists its codes. A statement with a gap is partly covered, and one in no plan is not covered.
"""

from typing import NamedTuple


class Statement(NamedTuple):
    """One thing that a curriculum asks for."""

    asks: str
    gap: str = ""  # what the unit leaves out


USED = "It is used, but not taught from the start."
NO_SETS = "There is no set notation, and Venn diagrams come only in the older route."
BRIEF = "It is met only in a few practice questions."
CURRICULA = {
    "US Common Core": {
        "3.MD.B.3": Statement("Draw and read scaled bar graphs", "There are no picture graphs."),
        "5.NF.A.1": Statement("Add fractions with unlike denominators", USED),
        "5.NF.B.4": Statement("Multiply fractions", USED),
        "6.SP.B.4": Statement("Display numerical data", "There are no dot plots or box plots."),
        "6.SP.B.5": Statement("Summarize a data set", "There is no median or measure of spread."),
        "7.SP.C.5": Statement("Know probability as a number from 0 to 1"),
        "7.SP.C.6": Statement("Estimate from long-run relative frequency, and predict frequencies"),
        "7.SP.C.7": Statement("Make probability models and compare them with results"),
        "7.SP.C.8a": Statement("Find a compound event's probability from its sample space"),
        "7.SP.C.8b": Statement("Show sample spaces as lists, tables and trees"),
        "7.SP.C.8c": Statement(
            "Design and use a simulation",
            "Pupils use simulations and design a game, but design no simulation.",
        ),
        "HSS-CP.A.1": Statement("Describe events with and, or and not", NO_SETS),
        "HSS-CP.A.2": Statement("Multiply for independent events", "The product is not used as a test."),
        "HSS-CP.A.3": Statement("Link conditional probability to independence", "The formula is not stated."),
        "HSS-CP.A.4": Statement("Make and read two-way frequency tables"),
        "HSS-CP.A.5": Statement("Explain conditional probability in everyday words"),
        "HSS-CP.B.6": Statement("Find P(A given B) as a share of B's outcomes"),
        "HSS-CP.B.7": Statement("Use the addition rule for events that overlap", BRIEF),
        "HSS-CP.B.8": Statement("Use the general multiplication rule", BRIEF),
        "HSS-CP.B.9": Statement("Use permutations and combinations"),
        "HSS-IC.A.2": Statement("Judge whether results fit a model"),
        "HSS-MD.A.1": Statement("Define a random variable and graph it", "The term is not used."),
        "HSS-MD.A.2": Statement("Calculate an expected value", "Only simple cases are met."),
        "HSS-MD.A.3": Statement(
            "Build a theoretical distribution", "Pupils build only the one for two dice."
        ),
        "HSS-MD.A.4": Statement(
            "Build a distribution from data", "Pupils read real seasons, but build none."
        ),
        "HSS-MD.B.5": Statement("Weigh payoffs by their probabilities"),
        "HSS-MD.B.6": Statement(
            "Use chance to make fair decisions", "It is met only briefly, and under Go further."
        ),
        "HSS-MD.B.7": Statement("Analyze strategies, such as pulling a goalie"),
    },
    "England": {
        "KS2-statistics": Statement(
            "Present and interpret data", "There are no pie charts or line graphs to draw."
        ),
        "KS2-fractions": Statement("Find, simplify and convert fractions", USED),
        "KS3-experiments": Statement("Record experiments, using the language and the 0 to 1 scale"),
        "KS3-sum": Statement("Know that all the outcomes' probabilities add up to 1"),
        "KS3-sets": Statement("List sets with tables, grids and Venn diagrams", NO_SETS),
        "KS3-spaces": Statement("Use sample spaces for single and combined events"),
        "GCSE-P1": Statement("Record outcomes in tables and frequency trees"),
        "GCSE-P2": Statement("Calculate expected outcomes"),
        "GCSE-P3": Statement("Relate relative frequency to theory and the scale"),
        "GCSE-P4": Statement("Add mutually exclusive events up to 1"),
        "GCSE-P5": Statement("Know that bigger samples tend towards the theory"),
        "GCSE-P6": Statement("List sets with tables, Venn diagrams and trees", NO_SETS),
        "GCSE-P7": Statement("Build possibility spaces"),
        "GCSE-P8": Statement(
            "Combine independent and dependent events", "Dependent events are met only briefly."
        ),
        "GCSE-P9": Statement("Find conditional probabilities from expected frequencies"),
    },
    "Australia v9": {
        "AC9M5P01": Statement("List outcomes, and say which are equally likely"),
        "AC9M5P02": Statement("Repeat experiments, and compare frequencies"),
        "AC9M6P01": Statement("Put probabilities on a numerical scale"),
        "AC9M6P02": Statement("Compare observed with expected as trials grow"),
        "AC9M7P01": Statement("Assign probabilities, and predict relative frequencies"),
        "AC9M7P02": Statement("Run many trials, and explain the differences"),
        "AC9M8P01": Statement("Use complementary events"),
        "AC9M8P02": Statement(
            "Show two events in tables, trees and Venn diagrams",
            "Venn diagrams come only in the older route.",
        ),
        "AC9M8P03": Statement("Simulate compound events"),
        "AC9M9P01": Statement(
            "List outcomes with and without replacement", "Drawing without replacement is met only briefly."
        ),
        "AC9M9P02": Statement("Estimate “and” and “or” from data", "Exclusive “or” is not named."),
        "AC9M10P01": Statement("Use the language of conditional probability"),
        "AC9M10P02": Statement("Design simulations of conditional probability"),
    },
    "Ontario": {
        "Grade-6-D2.1": Statement(
            "Write probabilities in three forms, and put them on a line",
            "Most answers are fractions. Decimals and percentages are met in practice.",
        ),
        "Grade-6-D2.2": Statement("Compare theory and experiment for two independent events"),
        "Grade-7-D2.1": Statement(
            "Tell independent events from dependent ones", "It is met briefly, and only in the older route."
        ),
        "Grade-7-D2.2": Statement(
            "Compare theory and experiment for both kinds of event",
            "No experiment draws without replacement.",
        ),
    },
}


def as_printed(code: str) -> str:
    """A code with its spaces put back. Common Core's have hyphens of their own."""
    return code if code.startswith("HSS") else code.replace("-", " ")


def codes_in_words(codes: str) -> str:
    """A plan's codes, under the names of their curricula."""
    cited = {name: [as_printed(c) for c in codes.split() if c in known] for name, known in CURRICULA.items()}
    return " ".join(f"{name}: {', '.join(found)}." for name, found in cited.items() if found)
