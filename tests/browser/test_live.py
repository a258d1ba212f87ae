"""Three pupils' devices and the board, through one lesson."""

import re
from contextlib import ExitStack

from playwright.sync_api import expect

from dicesports import Hockey
from dicesports.course.lessons import LESSONS
from dicesports.rules.score import Score
from dicesports.storage.store import Store
from tests.browser.kit import (
    PHONE,
    assert_accessible,
    assert_panels_fit,
    bring_up,
    choose,
    expect_bars,
    expect_tiles,
    open_on_board,
    open_the_drawer,
    panel,
    press,
    type_lines,
    wait_for_panels,
    watched_page,
)
from tests.live.pupil import running_host

LESSON = "01-match-day"


def send(pupil, home, away):
    pupil.get_by_label("Home goals").fill(str(home))
    pupil.get_by_label("Away goals").fill(str(away))
    pupil.get_by_role("button", name="Send", exact=True).dblclick()


def roll_everything(pupil):
    pupil.locator(".tray > button").evaluate("roll => { while (!roll.disabled) roll.click(); }")


def test_a_live_lesson(kit, board, browser):
    open_on_board(board, kit, LESSON)
    choose(board, "Pairs", "3")
    vote = panel(board, "Let pupils join")
    press(vote, "Let pupils join")
    expect(vote).to_contain_text("Class code")
    address, code = re.search(r"Go to (127\.0\.0\.1:\d+)\s*Class code: (\w+ \w+)", vote.inner_text()).groups()

    with ExitStack() as stack:
        typed, flaky, roller = pupils = [stack.enter_context(watched_page(browser, PHONE)) for _ in range(3)]
        typed.goto(f"http://{address}")
        for attempt, words in (("NOPE", "not the class code"), (code.lower(), "Tap the number")):
            typed.get_by_label("Class code").fill(attempt)
            press(typed, "Join")
            expect(typed.locator("#note")).to_contain_text(words)
        for number, pupil in enumerate(pupils, 1):
            if pupil is not typed:
                pupil.goto(f"http://{address}/#{code.replace(' ', '')}")
            press(pupil, str(number))
            press(pupil, "A similar shape")
        expect_bars(vote, "A similar shape: 3")

        open_the_drawer(board)
        board.locator("#ds-steps").get_by_text("Play", exact=True).click()
        expect(roller.get_by_role("button", name="Roll two dice")).to_be_visible()
        pool = bring_up(panel(board, "Next round"))
        send(typed, 9, 9)
        expect_tiles(pool, "Pair 1: 9-9")
        send(typed, 3, 2)
        expect(typed.locator("#note")).to_contain_text("Sent: 3-2")
        assert_panels_fit(board, 680)
        assert_accessible(board, ".ds-panel")

        expect(flaky.get_by_label("Home goals")).to_be_visible()
        flaky.context.set_offline(True)
        send(flaky, 1, 4)
        expect(flaky.locator("#note")).to_contain_text("Not sent yet")
        board.reload()
        flaky.context.set_offline(False)
        flaky.reload()
        expect(flaky.locator("#note")).to_contain_text("Sent: 1-4")
        wait_for_panels(board, kit, LESSON)
        expect(pool).to_contain_text("2 of 3 in")
        expect(pool).to_contain_text(code)
        expect_tiles(pool, "Pair 1: 3-2", "Pair 2: 1-4")

        press(roller, "Roll two dice")
        expect(roller.locator(".ds-die").first).to_be_visible()
        so_far = roller.locator(".said").inner_text()
        roller.reload()
        expect(roller.locator(".said")).to_have_text(so_far)
        assert_accessible(roller, "main")
        assert roller.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
        roll_everything(roller)
        score = "-".join(re.findall(r"\d+", roller.inner_text(".scoreboard")))
        press(roller, "Send this score")
        expect(roller.locator("#note")).to_contain_text(f"Sent: {score}")
        expect(pool).to_contain_text("3 of 3 in")
        expect_tiles(pool, f"Pair 3: {score}")

        press(pool, "Close the room")
        expect(typed.locator("#note")).to_contain_text("the room is closed")


def test_a_reopened_room_says_what_was_never_sent_and_its_new_link_works_in_the_same_tab(kit, board, browser):
    def link():
        expect(pool).to_contain_text("Class code")
        found = re.search(r"Go to (\S+:\d+)\s*Class code: (\w+) (\w+)", pool.inner_text())
        return f"http://{found[1]}/#{found[2]}{found[3]}"

    open_on_board(board, kit, LESSON)
    press(pool := panel(board, "Next round"), "Let pupils join")
    with watched_page(browser, PHONE) as pupil:
        pupil.goto(link())
        press(pupil, "4")
        expect(pupil.get_by_label("Home goals")).to_be_visible()
        press(pool, "Close the room")
        expect(pool).not_to_contain_text("Class code", use_inner_text=True)
        send(pupil, 3, 2)
        press(pool, "Let pupils join")
        expect(pupil.locator("#note")).to_contain_text("The room closed before it got 3, 2")
        pupil.goto(link())
        press(pupil, "4")
        expect(pupil.locator("#note")).to_have_text("Nothing sent yet.")
        expect(pupil.get_by_label("Home goals")).to_have_value("")
        send(pupil, 3, 2)
        expect(pool).to_contain_text("1 of 15 in")

        first = link()
        type_lines(board.locator(".ds-panel").first, "7B")
        expect(pool).to_contain_text("0 of 15 in")
        expect(pool).not_to_contain_text("Class code", use_inner_text=True)
        press(pool, "Let pupils join")
        expect(pupil.locator("#note")).to_contain_text("Type the class code")
        assert link() != first
        pupil.goto(link())
        expect(pupil.locator("h1")).to_have_text("7B")


def test_a_refusal_leaves_the_phone_when_it_stops_being_true(browser):
    store, report = Store(), LESSONS[1].experiment(Hockey()).report
    ledger = store.ledger(store.current().id, report.topic, report.rules)
    with running_host() as tell, watched_page(browser, PHONE) as pupil:
        room, note = tell(class_uid=store.current().uid, ask=report.data(), lock=True), pupil.locator("#note")
        pupil.goto(f"http://{room['addresses'][0]}/#{room['code']}")
        expect(note).to_contain_text("locked")
        tell(lock=False)
        press(pupil, "1")
        expect(pupil.locator("h1")).to_have_text("My class: pair 1")
        send(pupil, 33, 1)
        expect(note).to_contain_text("cannot score 33")
        pupil.get_by_label("Home goals").fill("3")
        expect(note).to_have_text("Nothing sent yet.")

        ledger.put(1, Score(2, 2))
        expect(note).to_contain_text("Your teacher has 2-2")
        send(pupil, 3, 1)
        expect(note).to_contain_text("has a result for your number already")
        ledger.change("removing it", remove=ledger.entries())
        expect(note).not_to_contain_text("has a result")
        send(pupil, 3, 1)
        expect(note).to_contain_text("has taken out your result")
        ledger.undo(), ledger.undo()
        expect(note).to_have_text("Nothing sent yet.")

        store.path.chmod(0o444)
        send(pupil, 3, 1)
        expect(note).to_contain_text("Not sent yet")
        store.path.chmod(0o644)
        expect(note).to_contain_text("Sent: 3-1")


def test_a_phone_left_on_the_vote_keeps_nothing_of_it_in_the_next_room(browser):
    lesson = LESSONS[1]
    with running_host() as tell, watched_page(browser, PHONE) as pupil:
        for report in (lesson.ballot(lesson.rules, "before"), lesson.experiment(lesson.rules).report):
            tell(close=True)
            room = tell(class_uid=Store().current().uid, ask=report.data())
            pupil.goto(f"http://{room['addresses'][0]}/#{room['code']}")
            press(pupil, "1")
            expect(pupil.locator("#fields > *")).to_have_text(list(report.fields))


def test_in_every_lesson_a_pair_with_no_dice_rolls_tallies_and_sends(browser):
    class_id = Store().current().id
    with running_host() as tell, watched_page(browser, PHONE) as pupil:
        for lesson in LESSONS.values():
            report = lesson.experiment(lesson.rules).report
            room = tell(class_uid=Store().current().uid, ask=report.data())
            if lesson.number == 0:
                pupil.goto(f"http://{room['addresses'][0]}/#{room['code']}")
            if lesson.number == 0 or report.who == "group":
                press(pupil, "2")
            expect(pupil.locator("#title")).to_contain_text(report.title)
            expect(pupil.locator(".said")).to_have_text("Ready when you are.")
            roll_everything(pupil)
            assert pupil.locator(".tally").count() == (report.kind != "score")
            assert pupil.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
            assert_accessible(pupil, "main")
            shown = " ".join(re.findall(r": (\d+)\.", pupil.inner_text(".finished")))
            pupil.locator(".finished button").click()
            expect(pupil.locator("#note")).to_contain_text("Sent")
            assert Store().ledger(class_id, report.topic, report.rules).by_pair()[2].value == report.read(
                shown
            )


def test_a_game_with_choices_is_still_rolled_in_the_room(browser):
    report = LESSONS[1].experiment(Hockey(rushes=1, empty_net=True)).report
    with running_host() as tell, watched_page(browser, PHONE) as pupil:
        room = tell(class_uid=Store().current().uid, ask=report.data())
        pupil.goto(f"http://{room['addresses'][0]}/#{room['code']}")
        press(pupil, "1")
        while (button := pupil.locator(".moves button").first).inner_text() != "Send this score":
            with pupil.expect_response("**/roll"):
                button.click()
            pupil.wait_for_timeout(50)
        button.click()
        expect(pupil.locator("#note")).to_contain_text("Sent")
