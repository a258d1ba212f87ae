"""The class chart of every period, beside the board's own bars; its votes; and its links."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from dicesports.course.lessons import PERIODS
from dicesports.results import simulation
from tests.browser.kit import BOARD, PHONE, assert_accessible
from tests.browser.lab import bars, follow, open_lab, tap, teach, type_results


def heights(page):
    return [int(count) for count in re.findall(r": (\d+)(?: \(.*?\))?[;.]", bars(page))]


@pytest.mark.parametrize("lesson", PERIODS.values(), ids=lambda lesson: lesson.label)
def test_it_pools_as_the_board_does_and_a_thousand_classes_come_near_the_theory(browser, tmp_path, lesson):
    experiment, rng = lesson.experiment(lesson.rules), simulation.generator(Random(lesson.slug).randrange(99))
    reports = [experiment.one_report(rng) for _ in range(4)]
    with open_lab(browser, tmp_path, BOARD) as page:
        follow(page, f"class/{lesson.key}/pool")
        expect(page.locator(".ds-tile:visible")).to_have_count(5 if lesson.number == 7 else 15)
        type_results(
            page,
            *(
                " ".join(map(str, report[:2] if experiment.report.kind == "score" else report))
                for report in reports
            ),
        )
        tap(page, "Our bars")
        ours = experiment.pool(reports, like=reports)
        assert [n for n in heights(page) if n] == [bar.count for bar in ours.bars if bar.count]
        tap(page, "Pool 1,000")
        for count, chance in zip(heights(page), experiment.chances().values(), strict=True):
            assert abs(count / (1000 * ours.tries) - chance) < 0.03


def test_lesson_9_refuses_counts_that_cannot_overlap_so_and_has_a_two_way_table(browser, tmp_path):
    with open_lab(browser, tmp_path, BOARD) as page:
        follow(page, "class/9/pool")
        type_results(page, "1 2 5")
        expect(page.locator("main")).to_contain_text(
            "“Goals from breakaways” cannot be more than “Breakaways”"
        )
        type_results(page, "#1 2 1 5")
        tap(page, "Our bars")
        assert page.locator(".beside td").all_text_contents() == list(
            map(str, (1, 1, 2, 4, 30, 34, 5, 31, 36))
        )


def test_the_two_votes_are_kept_for_each_class_and_period(browser, tmp_path):
    with open_lab(browser, tmp_path, BOARD) as page:
        follow(page, "class/3/vote")
        type_results(page, "20 6 4")
        type_results(page, "9 9 9")
        expect(page.locator(".voting")).to_contain_text("No tile is waiting for that")
        expect(page.get_by_role("button", name="New class")).to_be_enabled()
        assert_accessible(page, "main")
        tap(page, "Pool")
        type_results(page, "2 1 0 1")
        tap(page, "Vote again")
        type_results(page, "1 2 27")
        page.reload()
        assert heights(page) == [1, 2, 27] and page.url.endswith("#class/3/again")
        expect(page.locator(".votes")).to_contain_text("Our first vote2064")
        expect(page.get_by_text("their probabilities are")).to_be_hidden()
        tap(page, "Next")
        expect(page.get_by_text("their probabilities are")).to_be_visible()
        follow(page, "class/3b/vote")
        expect(page.locator("h1")).to_contain_text("3b")
        assert heights(page) == [0, 0, 0]
        tap(page, "Our bars")
        assert heights(page) == [2, 1, 0, 1]
        follow(page, "class/3/pool")
        expect(page.locator("h1")).to_contain_text("3a")
        tap(page, "New class", "Vote")
        assert heights(page) == [0, 0, 0]


def test_the_short_game_has_a_chart_of_its_own(browser, tmp_path):
    with open_lab(browser, tmp_path, BOARD) as page:
        teach(page, "the short game")
        tap(page, "Pool")
        type_results(page, "16 0")
        expect(page.locator("main")).to_contain_text("Home cannot score 16")


def test_on_a_phone_each_label_is_under_its_bar(browser, tmp_path):
    middles = (
        "all => all.map(one => one.getBoundingClientRect()).map(box => Math.round(box.x + box.width / 2))"
    )
    with open_lab(browser, tmp_path, PHONE) as page:
        follow(page, "class/1/pool")
        type_results(page, "3 2")
        tap(page, "Our bars")
        expect(page.locator(".chart:visible")).to_be_visible()
        over, under = (
            page.locator(f".chart:visible {part}").evaluate_all(middles) for part in (".bar", ".labels > div")
        )
        assert len(over) == 9 and all(abs(bar - label) <= 2 for bar, label in zip(over, under, strict=True))
