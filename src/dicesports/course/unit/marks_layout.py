"""The words that the marks workbook's formulas and its reader must agree on."""

SKILL, LEVEL, OUT_OF, NAME = "Skill", "Level", "Out of", "Name"  # which start the rows above the marks
TOTAL = "Total"
NO_MARK = ("a", "ab", "abs", "absent", "n/a", "na", "-")  # each is read as a blank is
# A row is an average or a total if one of these is in its name, with a | put at each end of that. Mean is a
# surname too.
SUMMARY_WORDS = (
    *("%", "percent", "average", "avg", "median", "overall", "correct", "facility"),
    *("highest", "lowest", "maximum", "minimum", "|total", " total"),
    *("|mean|", "|mean:", "class mean", "mean mark", "mean score"),
)
