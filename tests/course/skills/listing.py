"""Each kind of question's answer, found from its printed words and figure by listing outcomes or by trying.

Nothing here reads a question's working, or anything that its generator picked.
"""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction as F
from itertools import combinations, permutations, product
from math import comb

from dicesports.printing import blocks as b
from dicesports.printing import figures

WORDS = ("Impossible", "Unlikely", "Even chance", "Likely", "Certain")


def numbers(text):
    found = re.findall(r"\d+(?:[./]\d+)?%?", text)
    return [F(n[:-1]) / 100 if "%" in n else int(n) if n.isdigit() else F(n) for n in found]


def share(test, outcomes):
    outcomes = list(outcomes)
    return F(sum(map(bool, map(test, outcomes))), len(outcomes))


def only(found):
    (one,) = found
    return one


def tickets(chance):
    """Equally likely outcomes, of which this share are true."""
    return [n < chance.numerator for n in range(chance.denominator)]


def yes_if(true):
    return "Yes" if true else "No"


def word_for(chance):
    return WORDS[0 if chance == 0 else 4 if chance == 1 else 1 if chance < 0.5 else 3 if chance > 0.5 else 2]


def mix(q):
    listed = re.match(r"A \w+ has (.*?)\.", q.text)[1]
    return [kind for count, kind in re.findall(r"(\d+) (\w+)", listed) for _ in range(int(count))]


def last_word(q):
    return q.text.split()[-1].strip(".?")


def event(words):
    k = int(found[0]) if (found := re.search(r"\d+", words)) else None
    return {
        "even": lambda n: n % 2 == 0,
        "odd": lambda n: n % 2,
        "more than": lambda n: n > k,
        "less than": lambda n: n < k,
        "at least": lambda n: n >= k,
        "a multiple of": lambda n: n % k == 0,
        "a square number": lambda n: n in [root * root for root in range(11)],
        "": lambda n: n == k,
    }[re.sub(r"\d+", "", words).strip()]


EVENT = r"(even|odd|a square number|(?:more than |less than |at least |a multiple of )?\d+)"


def events(q):
    return [event(words) for words in re.findall(rf"(?:(?:number|result) (?:is|to be)| or) {EVENT}", q.text)]


def faces(q):
    return range(1, int(re.search(r"numbered 1 to (\d+)", q.text)[1]) + 1)


def rows(q):
    return [[cell if isinstance(cell, str) else cell.count for cell in row] for row in q.figure.rows]


def data(q):
    counts = q.figure.values if isinstance(q.figure, figures.BarChart) else [count for _, count in rows(q)]
    return [n for n, count in enumerate(counts) for _ in range(count)]


def pictured(q):
    return q.figure.faces


def best_chance(q, n):
    return max(rows(q), key=lambda row: F(int(row[1]), int(row[1]) + int(row[2])))[0]


def arrow(q, n):
    wanted = n[0] if "this probability" in q.text else 1 - n[0]
    (line,) = (block for block in q.room if isinstance(block, figures.Scale))
    assert (wanted * (len(line.ticks) - 1)).denominator == 1
    return only(letter for letter, at in line.arrows.items() if at == wanted)


def two_ratios(q, n):
    a, b, c, d = n
    bags = (
        (x, y, z)
        for y in range(1, 26)
        for x in range(1, 26)
        for z in range(1, 26)
        if x * b == y * a and y * d == z * c
    )
    return F((bag := next(bags))[0], sum(bag))


def fraction_of_bars(q, n):
    group = [x for x in data(q) if x or "any" not in q.text.split("?")[0].replace("many", "")]
    return share(lambda x: x == n[0] if "exactly" in q.text else x >= n[0], group)


def missing_frequency(q, n):
    known = [k for k, count in enumerate(rows(q)[0][1:-1]) for _ in range(int(count))]
    top = int(q.figure.head[-1])
    return only(x for x in range(60) if F(sum(known) + top * x, len(known) + x) == n[0])


def list_pairs(q, n):
    names = re.findall(r"[A-Z]\w+", q.text.split(" are picked")[0])[1:]
    one, *other = re.findall(r"[A-Z]\w+", q.text.split("probability that")[1])
    fits = lambda pair: one in pair and all((name in pair) != ("is not" in q.text) for name in other)  # noqa: E731
    return share(fits, combinations(names, 2))


def sample_space(q, n):
    first, second = map(numbers, q.text.split(". ")[:2])
    pairs = list(product(first, second))
    scores = [
        a + b if "adds" in q.text else a * b if "multiplies" in q.text else abs(a - b) for a, b in pairs
    ]
    for grid in filter(None, (q.figure, *q.says)):
        assert [cell for row in grid.rows for cell in row[1:]] in (
            list(map(str, scores)),
            [""] * len(scores),
        )
    return share(only(events(q)), scores)


def as_likely(q, n):
    totals = Counter(map(sum, product(faces(q), repeat=2)))
    return yes_if(totals[n[-2]] == totals[n[-1]] > 0)


def ends(tree):
    return [int(end.count) for branch in tree.branches for end in branch.ends]


def finish_frequencies(q, n):
    do, rest = q.figure.branches
    neither = only(x for x in range(100) if int(do.count) + int(rest.ends[0].count) + x == n[0])
    assert ends(q.says[0])[3] == neither and sum(ends(q.says[0])) == n[0]
    return neither


def frequencies_from_shares(q, n):
    total, *split, if_so, if_not = n
    first = split[0] if len(split) == 1 else F(split[0], sum(split))
    people = in_two_stages(first, if_so, if_not)
    assert ends(q.says[0]) == [
        total * share(lambda one, way=way: one == way, people) for way in product((True, False), repeat=2)
    ]
    return share(lambda one: one[1], people) * (total if "How many" in q.text else 1)


def second_from_both(q, n):
    second = only(F(k, 100) for k in range(101) if n[0] * F(k, 100) == n[1])
    return share(lambda pair: not any(pair), product(tickets(n[0]), tickets(second)))


def read_a_tree(q, n):
    wanted = (
        (True, True) if "that both" in q.text else (False, False) if "neither" in q.text else (True, False)
    )
    assert [F(branch.chance) for branch in q.figure.branches] == [n[0], 1 - n[0]]
    return share(lambda pair: pair == wanted, product(tickets(n[0]), repeat=2))


def in_two_stages(first, if_so, if_not):
    """Equally likely pairs, in which the second depends on the first."""
    return [
        (a, b)
        for a in tickets(first)
        for b in tickets(if_so if a else if_not) * (if_not if a else if_so).denominator
    ]


def fair_or_biased(q, n):
    sides = {"coin": 2, "three equal": 3, "four equal": 4, "five equal": 5, "a die": 6}
    k, total = only(count for name, count in sides.items() if name in q.text), n[0]
    if q.figure:
        counts = list(map(int, rows(q)[0]))
        assert sum(counts) == total and min(counts) >= 0
    most = max(counts) if q.figure else n[1] if isinstance(n[1], int) else round(n[1] * total)
    by_luck = F(sum(comb(total, x) * (k - 1) ** (total - x) for x in range(most, total + 1)), k**total)
    if total <= 12 and by_luck > 0.1:
        return "There are too few trials to tell"
    return (
        "It seems biased" if by_luck < 0.001 else "It seems fair" if by_luck > 0.1 and total >= 100 else None
    )


def with_algebra(q, n):
    known, _, last = rows(q)[0]
    times, more = numbers(last)
    x = only(F(k, 100) for k in range(101) if F(known) + F(k, 100) * (1 + times) + more == 1)
    return (times * x + more) * n[0]


def better_plan(q, n):
    a, *steps = n
    b = (
        share(any, product(tickets(steps[0]), repeat=2))
        if "two independent" in q.text
        else share(all, product(*map(tickets, steps)))
    )
    return "Plan A" if a > b else "Plan B" if b > a else "They are equally likely"


def who_is_better(q, n):
    by_luck = F(sum(comb(n[0], x) for x in range(n[1], n[0] + 1)), 2 ** n[0])
    return "Yes" if by_luck < 0.001 else "No" if by_luck > 0.25 else None


def random_digits(q, n):
    assert share(lambda digit: digit <= n[2], range(10)) == n[0]
    needed = 1 if "at least one" in q.text else 2
    return share(
        lambda group: sum(int(digit) <= n[2] for digit in group) >= needed,
        (g for row in rows(q) for g in row),
    )


def mean_from_chances(q, n):
    def mean(x):
        scores = [x if score == "x" else int(score) for score in q.figure.head[1:]]
        hundred = [s for s, p in zip(scores, rows(q)[0][1:], strict=True) for _ in range(int(100 * F(p)))]
        assert len(hundred) == 100
        return F(sum(hundred), 100)

    return only(x for x in range(50) if mean(x) == n[0]) if n else mean(None)


def how_many_to_add(q, n):
    first, others, target, bottom, again, top, total = n
    x = only(x for x in range(200) if F(first + x, first + others + x) == target)
    assert bottom * (again + x) == top * (total + x)
    return x


def people(figure):
    """Each person, as whether they do the first thing and the second."""
    if isinstance(figure, b.RuledTable):
        counts = [int(cell) for row in figure.rows[:2] for cell in row[1:3]]
    else:
        counts = [int(figure.counts[place]) for place in (1, 0, 2, 3)]
    return [
        way for way, count in zip(product((True, False), repeat=2), counts, strict=True) for _ in range(count)
    ]


def read_two(q, n):
    assert len(people(q.figure)) == n[0]
    return share(lambda one: one[1], people(q.figure))


def fill_two(q, n):
    everyone = people(q.says[0])
    assert n == [len(everyone), *(sum(map(test, everyone)) for test in (lambda p: p[0], lambda p: p[1], all))]
    return share(lambda one: not any(one), everyone)


def table_from_shares(q, n):
    total, first, left, right, seconds = n
    count = Counter(everyone := people(q.says[0]))
    assert len(everyone) == total and share(lambda one: one[0], everyone) == first
    assert (
        count[True, True] * right == count[True, False] * left and sum(one[1] for one in everyone) == seconds
    )
    return share(lambda one: sum(one) == 1, everyone)


def set_notation(q, n):
    not_a, sign, not_b = re.search(r"P\(A(′?) (.) B(′?)\)", q.text).groups()
    return share(
        lambda p: (all if sign == "∩" else any)((p[0] != bool(not_a), p[1] != bool(not_b))), people(q.figure)
    )


def three_sets(q, n):
    regions = dict(zip(("A", "B", "C", "AB", "AC", "BC", "ABC", ""), q.figure.counts, strict=True))
    for a, ab in product(range(20), repeat=2):
        everyone = [name for name, count in (regions | {"A": a, "AB": ab}).items() for _ in range(int(count))]
        if n == [len(everyone), sum("A" in one for one in everyone), sum("AB" in one for one in everyone)]:
            return share(lambda one: len(one) == 1, everyone)
    return None


def are_independent(pairs):
    return share(all, pairs) == share(lambda p: p[0], pairs) * share(lambda p: p[1], pairs)


def put_back_or_not(q, n):
    things = [kind == mix(q)[0] for kind in mix(q)]
    return yes_if(
        are_independent(
            list(product(things, repeat=2) if "puts it back" in q.text else permutations(things, 2))
        )
    )


def make_independent(q, n):
    tries = (replace(q.figure, counts=[*q.figure.counts[:3], x]) for x in range(1, 40))
    return only(venn.counts[3] for venn in tries if are_independent(people(venn)))


def second_pick(q, n):
    left = mix(q)
    left.remove(re.search(r"which is (\w+)", q.text)[1])
    return share(lambda kind: kind == last_word(q), left)


def how_many_at_first(q, n):
    count, both, _, claimed = n
    total = only(t for t in range(count, 40) if F(comb(count, 2), comb(t, 2)) == both)
    assert total * (total - 1) == claimed
    return total


def two_alike(q, n):
    pairs = list(permutations(mix(q), 2))
    for branch in q.says[0].branches:
        after = [second for first, second in pairs if first == branch.label.lower()]
        assert all(F(end.chance) == F(after.count(end.label.lower()), len(after)) for end in branch.ends)
    return share(lambda pair: set(pair) == {last_word(q)}, pairs)


def pooled(q):
    return [x < int(count) for _, drops, count in rows(q) for x in range(int(drops))]


SHORT = {
    "word_for_a_mix": lambda q, n: word_for(share(lambda kind: kind in q.text.split("to be")[1], mix(q))),
    "word_for_a_number": lambda q, n: word_for(share(only(events(q)), faces(q))),
    "even_chance": lambda q, n: yes_if(share(lambda kind: f"it is {kind}." in q.text, mix(q)) == F(1, 2)),
    "a_letter": lambda q, n: share(lambda letter: letter == last_word(q), pictured(q)),
    "from_a_mix": lambda q, n: share(lambda kind: kind == last_word(q), mix(q)),
    "a_number": lambda q, n: share(only(events(q)), faces(q)),
    "does_not_happen": lambda q, n: share(lambda ticket: not ticket, tickets(n[0])),
    "not_from_a_mix": lambda q, n: share(lambda kind: kind != last_word(q), mix(q)),
    "how_many_are_not": lambda q, n: only(x for x in range(200) if F(x, x + n[0]) == n[1]),
    "one_bar": lambda q, n: data(q).count(n[0]),
    "several_bars": lambda q, n: sum(x > n[0] if "more than" in q.text else x < n[0] for x in data(q)),
    "altogether": lambda q, n: sum(data(q)),
    "mode": lambda q, n: only(
        x for x in range(5) if all(data(q).count(x) >= data(q).count(y) for y in range(5))
    ),
    "mean": lambda q, n: F(sum(data(q)), len(data(q))),
    "list_two_choices": lambda q, n: len(
        list(product(*(re.split(", | or ", part) for part in q.text.split(". ")[1:3])))
    ),
    "list_numbers": lambda q, n: share(only(events(q)), (int(f"{a}{b}") for a, b in permutations(n[:4], 2))),
    "multiply_choices": lambda q, n: len(list(product(*map(range, n)))),
    "league": lambda q, n: len(list(combinations(range(n[0]), 2))),
    "podium": lambda q, n: len(list(permutations(range(n[0]), 3 if "third" in q.text else 2))),
    "expected": lambda q, n: sum((tickets(n[0]) * n[1])[: n[1]]),
    "expected_numbers": lambda q, n: share(only(events(q)), faces(q)) * n[2],
    "profit": lambda q, n: sum(n[0] - n[1] * wins for wins in (tickets(n[2]) * n[3])[: n[3]]),
    "coin_and_number": lambda q, n: share(
        lambda p: only(events(q))(p[0]) and p[1], product(faces(q), (0, 1))
    ),
    "both_happen": lambda q, n: share(all, product(*map(tickets, n))),
    "finish_a_tree": lambda q, n: share(lambda pair: sum(pair) == 1, product(tickets(n[0]), repeat=2)),
    "draw_a_tree": lambda q, n: share(lambda pair: sum(pair) == 1, in_two_stages(*n)),
    "at_least_one": lambda q, n: share(any, product(tickets(n[0]), repeat=3 if "three" in q.text else 2)),
    "enough_tries": lambda q, n: min(
        t for t in range(1, 30) if sum(n[0] * (1 - n[0]) ** k for k in range(t)) > n[1]
    ),
    "relative_frequency": lambda q, n: (
        F(n[1], n[0]) if n else F(int(rows(q)[0][0]), sum(map(int, rows(q)[0])))
    ),
    "how_many_trials": lambda q, n: only(t for t in range(1, 400) if F(t - n[1], t) == n[0]),
    "predict": lambda q, n: only(x for x in range(600) if F(x, n[2]) == F(n[1], n[0])),
    "hidden_things": lambda q, n: only(x for x in range(200) if F(n[0], n[0] + x) == F(n[2], n[1])),
    "whose_estimate": lambda q, n: max(rows(q), key=lambda row: int(row[1]))[0],
    "pooled_estimate": lambda q, n: share(bool, pooled(q)),
    "weighted_estimate": lambda q, n: share(bool, [x < t * p for t, p in (n[:2], n[2:]) for x in range(t)]),
    "is_it_due": lambda q, n: yes_if("A fair" in q.text and "just as likely" in q.text),
    "one_or_the_other": lambda q, n: share(lambda x: x < 2520 * n[0] or x >= 2520 * (1 - n[1]), range(2520)),
    "can_both_happen": lambda q, n: yes_if(not any(all(test(x) for test in events(q)) for x in faces(q))),
    "overlapping": lambda q, n: share(lambda x: any(test(x) for test in events(q)), faces(q)),
    "the_third": lambda q, n: share(lambda x: 2520 * n[0] <= x < 2520 * (1 - n[1]), range(2520)),
    "with_a_ratio": lambda q, n: only(
        F(z, 100) for z in range(100) if (100 - 100 * n[0] - z) * n[2] == z * n[1]
    ),
    "stand_in": lambda q, n: only(one for one in q.options if F(numbers(one)[-1], len(faces(q))) == n[0]),
    "design": lambda q, n: only(last for last in range(100) if F(len(range(last + 1)), 100) == n[0]),
    "mean_of_faces": lambda q, n: F(sum(map(int, pictured(q))), len(pictured(q))),
    "how_many_should_win": lambda q, n: only(x for x in range(n[0]) if F(x, n[0]) == F(*n[1:])),
    "read_a_table": read_two,
    "read_a_venn": read_two,
    "fill_a_table": fill_two,
    "fill_a_venn": fill_two,
    "given_a_group": lambda q, n: share(lambda one: one[1], (one for one in people(q.figure) if one[0])),
    "the_other_way_round": lambda q, n: share(
        lambda one: one[0], (one for one in in_two_stages(*n) if one[1])
    ),
    "check_by_multiplying": lambda q, n: yes_if(share(all, product(*map(tickets, n[:2]))) == n[2]),
    "two_different": lambda q, n: share(lambda pair: pair[0] != pair[1], permutations(mix(q), 2)),
}


def by_listing(asked):
    find = SHORT.get(asked.kind) or globals()[asked.kind]
    return find(asked.question, numbers(asked.question.text))
