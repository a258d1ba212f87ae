"""What each skill builds on. A skill comes later in the course than any that it needs."""

from functools import cache

NEEDS = {
    "scale-words": (),
    "place-on-scale": ("scale-words",),
    "equally-likely": ("place-on-scale",),
    "not": ("equally-likely",),
    "read-a-chart": (),
    "fraction-of-chart": ("read-a-chart",),
    "mode-and-mean": ("read-a-chart",),
    "list-outcomes": (),
    "count-outcomes": ("list-outcomes",),
    "sample-space": ("equally-likely", "list-outcomes"),
    "expected-frequency": ("equally-likely",),
    "frequency-trees": ("expected-frequency",),
    "multiply-for-and": ("sample-space",),
    "tree-diagrams": ("not", "frequency-trees", "multiply-for-and"),
    "at-least-one": ("tree-diagrams",),
    "relative-frequency": ("equally-likely", "fraction-of-chart"),
    "predicting": ("expected-frequency", "relative-frequency"),
    "best-estimate": ("relative-frequency",),
    "fair-or-biased": ("expected-frequency", "relative-frequency"),
    "add-for-or": ("equally-likely",),
    "missing-probability": ("not", "add-for-or"),
    "compare-plans": ("multiply-for-and",),
    "simulation": ("relative-frequency",),
    "mean-score": ("mode-and-mean", "expected-frequency"),
    "hit-a-target": ("expected-frequency",),
    "two-way-tables": ("equally-likely",),
    "venn-diagrams": ("two-way-tables",),
    "conditional": ("two-way-tables", "venn-diagrams"),
    "independent": ("multiply-for-and",),
    "without-replacement": ("tree-diagrams",),
    "stopping-trees": ("tree-diagrams",),
    "expected-gain": ("expected-frequency", "mean-score"),
}


@cache
def all_needed_for(name: str) -> frozenset[str]:
    """The skills that one builds on, those that they build on, and so on."""
    return frozenset(NEEDS[name]).union(*map(all_needed_for, NEEDS[name]))
