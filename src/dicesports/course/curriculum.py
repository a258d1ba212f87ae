"""What four curricula ask for, in our own short words, and the questions in which pupils do each thing."""

from typing import NamedTuple


class Statement(NamedTuple):
    """One thing that a curriculum asks for. To cover it, a route needs every question, and no gap."""

    asks: str
    done_in: str = ""  # questions on the pupils' sheets, each as a period's label and an id
    gap: str = ""  # what the whole unit leaves out

    def questions(self) -> list[tuple[str, str]]:
        """Each label and id."""
        return [(label, id) for label, id in (one.split(":") for one in self.done_in.split())]


USED = "It is used, but not taught from the start."
DIGITAL = "Pupils use dice, and only the teacher a computer, unless you set the Dice lab's experiments."
SPACES, TREES = "2:sample-space 2:more-totals", "3b:shootout-tree"
TABLES, GIVEN = "9a:expected-table 9a:venn", "9b:goal-given-breakaway 9b:breakaway-given-goal"
LONG_RUN, SIMULATE = "4:sixes-in-long-run 4:long-run", "8:design-a-simulation"
BOTH_KINDS = "11:two-nil 10:both-ours"
CURRICULA = {
    "US Common Core": {
        "3.MD.B.3": Statement(
            "Draw and read scaled bar graphs", "1:draw-bars", "There are no picture graphs."
        ),
        "5.NF.A.1": Statement("Add fractions with unlike denominators", "5:unlike-bottoms", USED),
        "5.NF.B.4": Statement(
            "Multiply a number or a fraction by a fraction", "5:expected-home-wins 3a:route-7", USED
        ),
        "6.SP.B.4": Statement(
            "Display numerical data", "1:draw-bars", "There are no dot plots or box plots."
        ),
        "6.SP.B.5": Statement(
            "Summarize a data set", "1:tallest-bar", "There is no median or measure of spread."
        ),
        "7.SP.C.5": Statement("Know probability as a number from 0 to 1", "0:exact-places"),
        "7.SP.C.6": Statement(
            "Estimate from long-run relative frequency, and predict frequencies",
            f"{LONG_RUN} 5:expected-home-wins",
        ),
        "7.SP.C.7": Statement(
            "Make probability models and compare them with results",
            "0:count-the-faces 0:order-of-bars 4:commonest-face",
        ),
        "7.SP.C.8a": Statement("Find a compound event's probability from its sample space", "2:more-totals"),
        "7.SP.C.8b": Statement("Show sample spaces as tables and trees", f"2:sample-space {TREES}"),
        "7.SP.C.8c": Statement("Design and use a simulation", SIMULATE),
        "HSS-CP.A.1": Statement(
            "Describe events with and, or and not", "9a:breakaway-or-goal 9b:set-notation"
        ),
        "HSS-CP.A.2": Statement(
            "Multiply for independent events, and test for them", "11:two-nil 9b:product-test"
        ),
        "HSS-CP.A.3": Statement(
            "Link conditional probability to independence",
            "9b:independent",
            "The formula is only in a challenge.",
        ),
        "HSS-CP.A.4": Statement(
            "Make two-way tables, and find conditional probabilities", f"9a:tally {GIVEN}"
        ),
        "HSS-CP.A.5": Statement("Explain conditional probability in everyday words", "9b:turned-round"),
        "HSS-CP.B.6": Statement("Find P(A given B) as a share of B's outcomes", GIVEN),
        "HSS-CP.B.7": Statement(
            "Use the addition rule for events that overlap",
            "9a:breakaway-or-goal",
            "Pupils count, and the rule is not stated.",
        ),
        "HSS-CP.B.8": Statement("Use the general multiplication rule", "10:both-ours"),
        "HSS-CP.B.9": Statement("Use permutations and combinations"),
        "HSS-IC.A.2": Statement("Judge whether results fit a model", "4:dice-accused 10:which-fits"),
        "HSS-MD.A.1": Statement(
            "Define a random variable and graph it", "2:draw-bars", "The term is not used."
        ),
        "HSS-MD.A.2": Statement("Calculate an expected value", "12:paid-out 12:gain"),
        "HSS-MD.A.3": Statement(
            "Build a theoretical distribution", SPACES, "Pupils build only the one for two dice."
        ),
        "HSS-MD.A.4": Statement(
            "Build a distribution from data", "1:tally", "Its mean is only in a challenge."
        ),
        "HSS-MD.B.5": Statement("Weigh payoffs by their probabilities", "12:gain 12:fair-prize 12:i-won"),
        "HSS-MD.B.6": Statement("Use chance to make fair decisions", gap="Lesson 0 has it under Go further."),
        "HSS-MD.B.7": Statement(
            "Analyze strategies, such as pulling a goalie", "6:judged-by-result 11:more-chances"
        ),
    },
    "England": {
        "KS2 statistics": Statement(
            "Present and interpret data",
            "1:draw-bars 7:league-table",
            "There are no pie charts or line graphs to draw.",
        ),
        "KS2 fractions": Statement("Find and add fractions", "0:count-the-faces 5:unlike-bottoms", USED),
        "KS3 experiments": Statement(
            "Record experiments, using the language and the 0 to 1 scale", "0:guess-the-places 2:tally"
        ),
        "KS3 sum": Statement("Know that all the outcomes' probabilities add up to 1", "0:goal-plus-save"),
        "KS3 sets": Statement("List sets with tables, grids and Venn diagrams", f"2:sample-space {TABLES}"),
        "KS3 spaces": Statement(
            "Use sample spaces for single and combined events", f"0:count-the-faces {SPACES}"
        ),
        "GCSE P1": Statement("Record outcomes in tables and frequency trees", "2:tally 3a:tree-7"),
        "GCSE P2": Statement("Calculate expected outcomes", "5:expected-home-wins"),
        "GCSE P3": Statement(
            "Relate relative frequency to theory and the scale", "0:exact-places 4:commonest-face"
        ),
        "GCSE P4": Statement("Add mutually exclusive events up to 1", "0:goal-plus-save 5:home-or-draw"),
        "GCSE P5": Statement("Know that bigger samples tend towards the theory", LONG_RUN),
        "GCSE P6": Statement(
            "List sets with tables, Venn diagrams and trees", f"11:tree {TABLES} 9b:set-notation"
        ),
        "GCSE P7": Statement("Build possibility spaces", SPACES),
        "GCSE P8": Statement("Combine independent and dependent events", BOTH_KINDS),
        "GCSE P9": Statement("Find conditional probabilities from tables and trees", f"{GIVEN} 10:tree"),
    },
    "Australia v9": {
        "AC9M5P01": Statement(
            "List outcomes, and say which are equally likely", "0:count-the-faces 2:eleven-equal-totals"
        ),
        "AC9M5P02": Statement("Repeat experiments, and compare frequencies", "0:take-shots 0:order-of-bars"),
        "AC9M6P01": Statement("Put probabilities on a numerical scale", "0:exact-places"),
        "AC9M6P02": Statement(
            "Use digital tools to compare observed with expected as trials grow",
            "1:furthest-bar 4:long-run",
            DIGITAL,
        ),
        "AC9M7P01": Statement(
            "Assign probabilities, and predict frequencies", "0:count-the-faces 5:expected-home-wins"
        ),
        "AC9M7P02": Statement(
            "Run many trials with digital tools, and explain the differences",
            "1:theory-is-wrong 4:long-run",
            DIGITAL,
        ),
        "AC9M8P01": Statement("Use complementary events", "0:goal-plus-save 3b:one-minus-none"),
        "AC9M8P02": Statement("Show two events in tables, trees and Venn diagrams", f"{TREES} {TABLES}"),
        "AC9M8P03": Statement("Simulate compound events with digital tools", SIMULATE, DIGITAL),
        "AC9M9P01": Statement("List outcomes with and without replacement", "11:tree 10:tree"),
        "AC9M9P02": Statement(
            "Estimate “and” and “or” from data",
            "9a:class-table 9a:breakaway-or-goal",
            "Exclusive “or” is only in a challenge.",
        ),
        "AC9M9P03": Statement(
            "Design and run repeated experiments with digital tools, for simple and compound events",
            "11:tally 11:our-underdogs 6:trust-the-simulation",
            DIGITAL,
        ),
        "AC9M10P01": Statement("Use the language of conditional probability", f"{GIVEN} 9b:turned-round"),
        "AC9M10P02": Statement("Design simulations of conditional probability"),
    },
    "Ontario": {
        "Grade 6 D2.1": Statement(
            "Write probabilities in three forms, and put them on a line",
            "0:exact-places",
            "Decimals and percentages are met in practice.",
        ),
        "Grade 6 D2.2": Statement(
            "Compare theory and experiment for two independent events", "2:tallest-bar"
        ),
        "Grade 7 D2.1": Statement("Tell independent events from dependent ones", "11:tree 10:same-again"),
        "Grade 7 D2.2": Statement(
            "Compare theory and experiment for both kinds of event", "2:tallest-bar 10:which-fits"
        ),
    },
}


def codes_in_words(label: str) -> str:
    """The codes that a period works on, under the names of their curricula."""
    cited = {
        name: [code for code, statement in known.items() if label in dict(statement.questions())]
        for name, known in CURRICULA.items()
    }
    return " ".join(f"{name}: {', '.join(found)}." for name, found in cited.items() if found)
