"""The kinds that have a story of their own."""

import re
from fractions import Fraction as F
from itertools import combinations, permutations, product
from math import comb

from dicesports.printing import figures
from tests.course.skills.listing.people import cells, everyone, in_signs
from tests.course.skills.listing.reading import (
    EVENT,
    are_independent,
    event,
    events,
    faces,
    hundredths,
    last_word,
    mix,
    numbers,
    only,
    pictures,
    rows,
    share,
    tickets,
    word_for,
    yes_if,
)

SIDES = {"coin": 2, "three equal": 3, "four equal": 4, "five equal": 5, "a die": 6, "different die": 6}
FRACTIONS = {F(top, bottom) for bottom in range(2, 11) for top in range(1, bottom)}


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


def list_pairs(q, n):
    names = re.findall(r"[A-Z]\w+", q.text.split(" are picked")[0])[1:]
    one, *other = re.findall(r"[A-Z]\w+", q.text.split("probability that")[1])
    fits = lambda pair: one in pair and all((name in pair) != ("is not" in q.text) for name in other)  # noqa: E731
    return share(fits, combinations(names, 2))


def second_from_both(q, n):
    second = only(F(k, 100) for k in range(101) if n[0] * F(k, 100) == n[1])
    return share(lambda pair: not any(pair), product(tickets(n[0]), tickets(second)))


def with_algebra(q, n):
    known, _, last = rows(q)[0]
    times, more = numbers(last)
    x = only(F(k, 100) for k in range(101) if F(known) + F(k, 100) * (1 + times) + more == 1)
    return (times * x + more) * n[0]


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


def how_many_to_add(q, n):
    first, others, target, bottom, again, top, total = n
    x = only(x for x in range(200) if F(first + x, first + others + x) == target)
    assert bottom * (again + x) == top * (total + x)
    return x


def put_back_or_not(q, n):
    things = [kind == mix(q)[0] for kind in mix(q)]
    return yes_if(
        are_independent(
            list(product(things, repeat=2) if "puts it back" in q.text else permutations(things, 2))
        )
    )


def second_pick(q, n):
    left = mix(q)
    left.remove(re.search(r"which is (\w+)", q.text)[1])
    return share(lambda kind: kind == last_word(q), left)


def three_sets(q, n):
    regions = dict(zip(("A", "B", "C", "AB", "AC", "BC", "ABC", ""), q.figure.counts, strict=True))
    for a, ab in product(range(20), repeat=2):
        everyone = [name for name, count in (regions | {"A": a, "AB": ab}).items() for _ in range(int(count))]
        if n == [len(everyone), sum("A" in one for one in everyone), sum("AB" in one for one in everyone)]:
            return share(lambda one: len(one) == 1, everyone)
    return None


def pooled(q):
    return [x < int(count) for _, drops, count in rows(q) for x in range(int(drops))]


def arrow_at(q):
    (line,) = (block for block in q.room if isinstance(block, figures.Scale))
    return only(line.arrows.values())


def after_a_change(q, n):
    (out, removed), (more, added) = re.findall(r"(?:removes|adds) (\d+) (\w+)", q.text)
    things = mix(q) + [added] * int(more)
    for _ in range(int(out)):
        things.remove(removed)
    return share(lambda kind: kind == last_word(q), things)


def list_three_goes(q, n):
    counts = {"exactly one": [1], "exactly two": [2], "at least one": [1, 2, 3], "all three": [3]}
    wanted = only(some for words, some in counts.items() if f"that {words}" in q.text)
    return share(lambda way: sum(way) in wanted, product((0, 1), repeat=3))


def list_orders(q, n):
    one, *other = re.findall(r"[A-Z]\w+", q.text.split("probability that")[1])
    orders = permutations(re.findall(r"[A-Z]\w+", q.text)[:3])
    if not other:
        return share(lambda order: one in (order[0], order[-1]), orders)
    return share(
        lambda order: (abs(order.index(one) - order.index(*other)) == 1) != ("is not" in q.text), orders
    )


def by_luck(trials, count, chance):
    """The probability of a count that is at least as far from what is expected, on its side."""
    further = range(count, trials + 1) if count >= trials * chance else range(count + 1)
    top, bottom = chance.as_integer_ratio()
    return F(sum(comb(trials, x) * top**x * (bottom - top) ** (trials - x) for x in further), bottom**trials)


def sides(q):
    return only(count for name, count in SIDES.items() if name in q.text)


def fair_or_biased(q, n):
    counts = [round(F(cell) * n[0]) if "relative" in q.text else int(cell) for cell in rows(q)[0]]
    assert abs(sum(counts) - n[0]) <= (n[0] / 30 if "relative" in q.text else 0)
    rarest = min(by_luck(n[0], count, F(1, sides(q))) for count in counts)
    if n[0] <= 12:
        return rarest > 0.02 and "There are too few trials to tell"
    return "It seems biased" if rarest < 0.003 else rarest > 0.005 and "It seems fair"


def stronger_evidence(q, n):
    told = re.findall(r"(\w+) gets \S+ (\d+) times in (\d+)", q.text)
    (best, name), (other, _) = sorted(
        (by_luck(int(trials), int(count), F(1, sides(q))), name) for name, count, trials in told
    )
    assert best < 0.005 < 0.2 < other
    return name


def does_the_model_fit(q, n):
    luck = by_luck(n[2], n[3], F(n[0], n[1]))
    return "Yes" if luck > 0.1 else luck < 0.001 and "No"


def what_is_wrong(q, n):
    chance, _, _, _, last, trials = n
    flaws = {
        "It has too few trials": trials < 10,
        "Too many of the digits are used": share(lambda digit: digit <= last, range(10)) != chance,
        "Its outcomes are not equally likely": "random" not in q.text,
    }
    return only([flaw for flaw, is_so in flaws.items() if is_so] or ["Nothing is wrong"])


def choose_a_tool(q, n):
    outcomes = {"coin": 2, "Five": 5, "die": 6, "eight": 8}
    fits = [word for word, count in outcomes.items() if any(F(k, count) == n[0] for k in range(count))]
    return only(option for option in q.options if only(fits) in option)


def model_against_results(q, n):
    both, one, neither = map(int, rows(q)[0])
    assert both + one + neither == n[0]
    chance = share(bool, [1, 1] * both + [1, 0] * one + [0, 0] * neither)
    return both - n[0] * share(all, product(tickets(chance), repeat=2))


def how_long_it_takes(q, n):
    chance, _, last, *digits = n
    assert share(lambda digit: digit <= last, range(10)) == chance
    ends = [place for place, digit in enumerate(digits, 1) if digit <= last]
    return F(ends[4], 5)


def from_a_list(q, n):
    a, b = map(event, re.findall(rf"numbers that are {EVENT}", q.text))
    members = [numbers(cell) for cell in cells(pictures(q)[-1])]
    assert members == [
        [x for x in faces(q) if (bool(a(x)), bool(b(x))) == part] for part in product((True, False), repeat=2)
    ]
    return share(lambda x: in_signs(q.text)((bool(a(x)), bool(b(x)))), faces(q))


def three_sets_from_clues(q, n):
    every, with_second, with_third, total = n
    seconds, thirds = set(range(with_second)), {*range(every), *range(total - with_third + every, total)}
    assert len(seconds & thirds) == every
    return share(lambda one: one not in seconds | thirds, range(total))


def overlap(one, two, either):
    """As two stretches of a line of 100, one from each end of their union."""
    return F(len(set(range(int(100 * one))) & set(range(int(100 * (either - two)), int(100 * either)))), 100)


def two_goes(chance):
    return list(product(tickets(chance), repeat=2))


def how_many_at_first(q, n):
    count, both, claimed, _ = n
    total = only(t for t in range(count, 40) if F(comb(count, 2), comb(t, 2)) == both)
    assert total * total - total - claimed == 0
    return total


def gap(q):
    return 1 - sum(F(cell) for cell in rows(q)[0][:2])


def predict_from_a_table(q, n):
    wanted = only(x for x, head in enumerate(q.figure.head) if f"{head.lower()} in the next" in q.text)
    return F(int(rows(q)[0][wanted]), sum(map(int, rows(q)[0]))) * n[0]


def prizes_in_ten_goes(q, big=None):
    """What ten goes pay, if each prize comes as often as it should."""
    prizes, (chances,) = q.figure.head[1:], rows(q)
    return sum(
        big if prize == "x" else F(prize)
        for prize, chance in zip(prizes, chances[1:], strict=True)
        for _ in range(int(10 * F(chance)))
    )


def fair_chance(q, n):
    cost, big, small, times = n
    return only(p for p in (F(cost, k) for k in range(1, 200)) if p * big + times * p * small == cost)


SOLVERS = {
    "prizes_paid": lambda q, n: sum(n[0] for wins in tickets(n[1]) * (n[2] // n[1].denominator) if wins),
    "gain_on_a_go": lambda q, n: (10 * n[0] - prizes_in_ten_goes(q)) / 10,
    "good_bet": lambda q, n: yes_if(prizes_in_ten_goes(q) > 10 * n[0]),
    "fair_prize": lambda q, n: only(x for x in range(50) if prizes_in_ten_goes(q, x) == 10 * n[0]),
    "fair_chance": fair_chance,
    "best_chance": best_chance,
    "arrow": arrow,
    "two_ratios": two_ratios,
    "list_pairs": list_pairs,
    "second_from_both": second_from_both,
    "with_algebra": with_algebra,
    "who_is_better": who_is_better,
    "random_digits": random_digits,
    "how_many_to_add": how_many_to_add,
    "put_back_or_not": put_back_or_not,
    "second_pick": second_pick,
    "three_sets": three_sets,
    "after_a_change": after_a_change,
    "list_three_goes": list_three_goes,
    "list_orders": list_orders,
    "stronger_evidence": stronger_evidence,
    "does_the_model_fit": does_the_model_fit,
    "what_is_wrong": what_is_wrong,
    "choose_a_tool": choose_a_tool,
    "model_against_results": model_against_results,
    "how_long_it_takes": how_long_it_takes,
    "from_a_list": from_a_list,
    "three_sets_from_clues": three_sets_from_clues,
    "how_many_at_first": how_many_at_first,
    "predict_from_a_table": predict_from_a_table,
    "word_for_a_mix": lambda q, n: word_for(share(lambda kind: kind in q.text.split("to be")[1], mix(q))),
    "word_for_a_number": lambda q, n: word_for(share(only(events(q)), faces(q))),
    "even_chance": lambda q, n: yes_if(share(lambda kind: f"it is {kind}." in q.text, mix(q)) == F(1, 2)),
    "a_letter": lambda q, n: share(lambda letter: letter == last_word(q), q.figure.faces),
    "from_a_mix": lambda q, n: share(lambda kind: kind == last_word(q), mix(q)),
    "a_number": lambda q, n: share(only(events(q)), faces(q)),
    "does_not_happen": lambda q, n: share(lambda ticket: not ticket, tickets(n[0])),
    "not_from_a_mix": lambda q, n: share(lambda kind: kind != last_word(q), mix(q)),
    "how_many_are_not": lambda q, n: only(x for x in range(200) if F(x, x + n[0]) == n[1]),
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
    "enough_tries": lambda q, n: min(
        t for t in range(1, 30) if sum(n[0] * (1 - n[0]) ** k for k in range(t)) > n[1]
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
    "mean_of_faces": lambda q, n: F(sum(map(int, q.figure.faces)), len(q.figure.faces)),
    "how_many_should_win": lambda q, n: only(x for x in range(n[0]) if F(x, n[0]) == F(*n[1:])),
    "check_by_multiplying": lambda q, n: yes_if(share(all, product(*map(tickets, n[:2]))) == n[2]),
    "arrow_for_not": arrow,
    "judge_frequencies": fair_or_biased,
    "judge_relative_frequencies": fair_or_biased,
    "make_it_even": lambda q, n: only(x for x in range(40) if F(n[0] + x, sum(n) + x) == F(1, 2)),
    "read_the_arrow": lambda q, n: arrow_at(q),
    "count_from_the_arrow": lambda q, n: only(x for x in range(n[0]) if F(n[0] - x, n[0]) == arrow_at(q)),
    "times_as_likely": lambda q, n: only(p for p in FRACTIONS if 1 - p == n[0] * p),
    "missing_choice": lambda q, n: only(
        x for x in range(12) if len(list(product(*map(range, (*n[:2], x))))) == n[2]
    ),
    "with_a_restriction": lambda q, n: sum(
        code[-1] % 2 == ("is odd" in q.text) for code in permutations(range(1, n[2] + 1), n[0])
    ),
    "from_a_picture": lambda q, n: share(lambda letter: letter == last_word(q), q.figure.faces) * n[0],
    "putting_back": lambda q, n: share(lambda kind: kind == last_word(q), mix(q)) * n[2],
    "how_many_goes": lambda q, n: only(goes for goes in range(400) if goes * n[0] == n[1]),
    "exactly_that_many": lambda q, n: yes_if(n[0] * n[1] == n[2] and "exactly" not in q.text),
    "price_to_break_even": lambda q, n: only(
        cost for cost in range(30) if 20 * cost == sum([n[0]] * int(20 * n[1]) + [n[2]] * int(20 * n[3]))
    ),
    "what_is_assumed": lambda q, n: (
        len(set(n)) == 1 and only(one for one in q.options if "does not change" in one)
    ),
    "back_from_both": lambda q, n: only(
        share(lambda way: sum(way) == 1, two_goes(p)) for p in FRACTIONS if p * p == n[0]
    ),
    "from_none": lambda q, n: share(lambda ticket: not ticket, tickets(n[1])),
    "back_to_one_go": lambda q, n: only(p for p in FRACTIONS if share(any, two_goes(p)) == n[0]),
    "from_words": lambda q, n: F(n[1], n[0]),
    "from_a_row": lambda q, n: share(lambda letter: letter == "Y", q.figure.faces),
    "from_a_table": lambda q, n: F(int(rows(q)[0][0]), sum(map(int, rows(q)[0]))),
    "back_to_a_count": lambda q, n: only(x for x in range(n[0]) if F(n[0] - x, n[0]) == n[1]),
    "after_more_trials": lambda q, n: only(
        x for x in range(n[2]) if (n[0] * n[1] + x) / (n[0] + n[2]) == n[3]
    ),
    "tagged_and_caught": lambda q, n: only(
        total for total in range(1, 2000) if F(n[0], total) == F(n[2], n[1])
    ),
    "pooled_prediction": lambda q, n: share(bool, pooled(q)) * n[0],
    "more_than_expected": lambda q, n: n[1] - (list(range(sides(q))) * n[0])[: n[0]].count(0),
    "overlap_from_either": lambda q, n: overlap(*n),
    "from_probabilities": lambda q, n: overlap(*n) / n[1],
    "gap_in_a_table": lambda q, n: gap(q),
    "gap_and_expect": lambda q, n: gap(q) * n[0],
    "could_they_be_right": lambda q, n: yes_if(sum(n) == 1),
    "two_are_equal": lambda q, n: only(p for p in hundredths() if n[0] + p + p == 1),
    "count_from_the_gap": lambda q, n: only(
        t * n[0] for t in range(1, 300) if t * n[0] + t * n[1] + n[2] == t
    ),
    "how_many_to_change": lambda q, n: only(x for x in range(n[0]) if F(n[1] + x, n[0]) == n[2]),
    "second_round": lambda q, n: only(
        x
        for x in range(n[1])
        if share(lambda way, x=x: way[0] and way[1] < x, product(tickets(n[0]), range(n[1]))) == n[2]
    ),
    "given_a_clue": lambda q, n: share(events(q)[1], filter(events(q)[0], faces(q))),
    "make_independent": lambda q, n: only(
        x for x in range(1, 40) if are_independent(everyone([*cells(q.figure)[:3], x]))
    ),
    "second_from_either": lambda q, n: only(p for p in hundredths() if n[0] + p - n[0] * p == n[1]),
    "how_many_of_one_kind": lambda q, n: only(
        x for x in range(n[0]) if F(comb(n[0] - x, 2), comb(n[0], 2)) == n[1]
    ),
}
