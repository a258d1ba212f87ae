"""People who are sorted two ways."""

import re
from itertools import product

from dicesports.course.skills.stories import CROWDS
from dicesports.printing import blocks as b
from dicesports.printing import figures
from tests.course.skills.listing.reading import (
    are_independent,
    in_two_stages,
    numbers,
    only,
    pictures,
    share,
    yes_if,
)

PARTS = list(product((True, False), repeat=2))
NOUNS = {label: words.split()[-1] for _, *habits in CROWDS for words, label in habits}


def cells(figure):
    """What is written for both, the first only, the second only and neither."""
    if isinstance(figure, b.RuledTable):
        return [cell for row in figure.rows[:2] for cell in row[1:3]]
    if isinstance(figure, figures.Tree):
        return [end.count for branch in figure.branches for end in branch.ends]
    return [figure.counts[place] for place in (1, 0, 2, 3)]


def everyone(counts):
    return [part for part, count in zip(PARTS, counts, strict=True) for _ in range(int(count))]


def nouns(q):
    """The last words of the two things that they do."""
    figure = q.figure or pictures(q)[0]
    if isinstance(figure, b.RuledTable):
        return NOUNS[figure.rows[0][0]], NOUNS[figure.head[1]]
    if isinstance(figure, figures.Tree):
        return NOUNS[figure.branches[0].label], NOUNS[figure.branches[0].ends[0].label]
    return NOUNS[figure.names[0]], NOUNS[figure.names[1]]


def group(words, q):
    """Whether someone fits some words."""
    said = re.findall(r"\w+", words)
    named = sorted((said.index(noun), place) for place, noun in enumerate(nouns(q)) if noun in said)
    places = [place for _, place in named]
    tests = {
        "neither": lambda one: not any(one),
        "and do": lambda one: not any(one),
        "or both": any,
        "but not both": lambda one: sum(one) == 1,
        "both": all,
        "but do": lambda one: one[places[0]] and not one[places[1]],
        "": lambda one: one[only(places)],
    }
    return next(test for pattern, test in tests.items() if pattern in words)


def in_signs(text):
    not_a, sign, not_b = re.search(r"A(′?) ([∩∪]) B(′?)", text).groups()
    return lambda one: (all if sign == "∩" else any)((one[0] != bool(not_a), one[1] != bool(not_b)))


def from_totals(total, first, second, fits):
    """The only people with those totals who fit some other clue."""
    tries = ((both, first - both, second - both, total - first - second + both) for both in range(total))
    return everyone(only(counts for counts in tries if min(counts) >= 0 and fits(counts)))


def who_they_are(ask, q):
    n = numbers(q.text)
    if ask == "fill_in":
        return from_totals(*n[:3], lambda counts: counts[0] == n[3])
    if ask == "find_the_overlap":
        return from_totals(*n[:3], lambda counts: counts[3] == n[3])
    if ask == "from_shares":
        return from_totals(n[0], int(n[0] * n[1]), n[4], lambda counts: counts[0] * n[3] == counts[1] * n[2])
    if "ratio" in q.text or "of them" in q.text.split(".")[0]:
        total, *split, if_so, if_not = n
        pairs = in_two_stages(
            split[0] if len(split) == 1 else numbers(f"{split[0]}/{sum(split)}")[0], if_so, if_not
        )
        return everyone([total * share(part.__eq__, pairs) for part in PARTS])
    written = cells(q.figure)
    if ask == "finish_it":
        do, both, second_only = int(q.figure.branches[0].count), int(written[0]), int(written[2])
        return everyone((both, do - both, second_only, n[0] - do - second_only))
    written = [cell if cell not in ("", "☐") else "x" for cell in written]
    sums = [re.sub(r"(\d)x", r"\1*x", cell) for cell in written]
    tries = {tuple(eval(cell, {"x": x}) for cell in sums) for x in range(60)}
    return everyone(
        only(
            counts
            for counts in tries
            if not n or ask in ("in_signs", "shade_it", "with_a_bar") or sum(counts) == n[0]
        )
    )


def back_to_the_total(first, second, neither):
    pairs = in_two_stages(first, second, second)
    return only(total for total in range(1, 500) if total * share(lambda one: not any(one), pairs) == neither)


def solve(ask, q):
    if ask == "back_to_the_total":
        return back_to_the_total(*numbers(q.text))
    people, asked = who_they_are(ask, q), re.split(r"(?<=[.?]) ", q.text)[-1]
    for picture in pictures(q)[-1:]:
        assert everyone(cells(picture)) == people
    if ask == "check_the_fractions":
        return yes_if(are_independent(people))
    if ask == "which_is_shaded":
        shaded = {PARTS[(1, 0, 2, 3)[place]] for place in q.figure.lit}
        return only(option for option in q.options if set(filter(group(option, q), PARTS)) == shaded)
    if ask == "judge_a_count":
        count, words = re.search(r"There are (\d+) who (.*?)\.”", q.text).groups()
        return yes_if(sum(map(group(words, q), people)) == int(count))
    if ask == "judge_which_way_round":
        given, wanted, said = re.search(
            r"Given that (.*?), the probability that (.*) is (.*?)\.”", q.text
        ).groups()
        return yes_if(share(group(wanted, q), filter(group(given, q), people)) == only(numbers(said)))
    if ask == "with_a_bar":
        wanted, given = map("AB".index, re.search(r"P\((.) \| (.)\)", q.text).groups())
        return share(lambda one: one[wanted], (one for one in people if one[given]))
    if given := re.search(r"One of those who (.*?) is picked|given that (.*)", q.text):
        people, asked = list(filter(group(given[1] or given[2], q), people)), asked.split(", given")[0]
    fits = in_signs(q.text) if "set A" in q.text else group(asked, q)
    return sum(map(fits, people)) if "How many" in asked else share(fits, people)
