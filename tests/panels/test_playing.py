from dicesports import Football, Hockey
from dicesports.lessons import Lesson, answer, result_chance, total_chance
from tests.panels.hands import choose, fill, heights, press, said, shown, type_in
from tests.printing.test_printing import pages


def test_a_game_of_hockey_by_real_and_virtual_dice():
    lesson = Lesson(1)
    panel, chart = lesson.play(), lesson.collect()
    fill(panel, "Home", "<Owls>")
    fill(panel, "Away goalie", "Mitts")
    type_in(panel, "h", "t", "3 4", "2")
    assert "<Owls>: 7. Shot on goal! Then 2: saved by Mitts." in shown(panel)
    assert 'ds-hit" aria-current="true"><th scope="row">7<' in panel.board.sheet.value
    assert "two dice" in type_in(panel, "7 7") and len(panel.game.entries) == 4
    press(panel, "Roll one rush")
    assert len(panel.game.entries) == 5 and ("rush 2 of 8" in shown(panel) or "They need" in shown(panel))
    press(panel, "Finish the period")
    assert "Period 2. Away, rush 1 of 8" in shown(panel)
    press(panel, "Undo", "Undo")
    assert len(panel.game.entries) == 4 and "Finish the game first" in press(panel, "Add to our results")
    press(panel, "Finish the game", "Add to our results")
    assert "already" in press(panel, "Add to our results") and sum(heights(chart)) == 2
    press(panel, "New game", "Tails")
    assert panel.game.entries[0] == "Tails" and "to rush first" in shown(panel)
    press(panel, "Undo", "Heads")
    assert panel.game.entries[0] == "Heads"


def test_the_player_chooses_whether_to_pull():
    panel = Lesson(1, Hockey(rushes=3, periods=1, empty_net=True)).play()
    type_in(panel, "h", "t", "6 6")
    assert "choice to make" in press(panel, "Roll one rush")
    press(panel, "Pull the goalie")
    type_in(panel, "3 4")
    assert panel.game.score[:2] == (1, 1)


def test_secret_tactics_for_two_players_or_against_the_computer():
    panel = Lesson(5, Football(tactics=True)).play()
    press(panel, "Defend")
    assert "Defend" not in shown(panel) and panel.board.typed.secret
    press(panel, "Attack")
    assert "Defend against Attack: +1 to Home" in shown(panel)
    fill(panel, "The computer calls for the away side", True)
    press(panel, "New game", "Possession", "Roll", "Roll")
    assert panel.game.ask is None and panel.game.calls[0] == "possession"


def test_the_grids_the_tree_and_the_quiz():
    assert "7 8 9 10 11 12" in said(Lesson(2).grid())
    assert Lesson(5).grid().scene.pages[0].stages[-1].says().count("H") == 19
    assert " 72 " in (tree := said(Lesson(3).tree())) and "7/54" not in tree

    quiz = Lesson(2).quiz([total_chance(7), total_chance(2)])
    assert "not equally likely" in type_in(quiz, "1/11") and "6/36" not in shown(quiz)
    assert "Right" in type_in(quiz, "17%") and "6/36 = 1/6" in shown(quiz)
    press(quiz, "Next question", "Show the working")
    assert "1/36" in shown(quiz)
    press(quiz, "Previous")
    assert "Question 7." in shown(quiz)


def test_questions_follow_the_rules_chosen():
    lesson = Lesson(5)
    quiz = lesson.quiz(lambda rules: [result_chance(rules, "home")])
    assert "Right" in type_in(quiz, "19/36")
    choose(lesson.choose_class(), "Rules", "Plain football")
    assert "Right" in type_in(quiz, "13/36")


def test_fifty_clicks_all_count_and_a_long_run_can_be_stopped():
    panel = Lesson().roll("goals", up_to=10_000_000)
    press(panel, *["+1"] * 50)
    assert sum(heights(panel)) == 100 and not panel.view.chart.expected
    fill(panel, "Show the theory", True)
    assert round(panel.view.chart.expected[3], 2) == 23.88
    press(panel, "Start again", "+1,000,000")
    while worker := panel.worker:
        worker.join()
    assert "1,000,000 games so far" in shown(panel) and round(heights(panel)[3], 2) == 0.24
    press(panel, "+10,000,000")
    assert "to go" in shown(panel) and "Stopped" in press(panel, "Stop")
    while worker := panel.worker:
        worker.join()
    assert 1_000_000 <= panel.done < 11_000_000 and "to go" not in shown(panel)


def test_the_mystery_die_keeps_its_secret():
    panel = Lesson(4).mystery_die()
    assert "Roll the die first" in press(panel, "Reveal the secret")
    press(panel, *["Roll 30"] * 4)
    assert sum(heights(panel)) == 120 and "loaded" not in shown(panel)
    press(panel, "Reveal the secret")
    assert f"shows {heights(panel).index(max(heights(panel))) + 1} half the time" in shown(panel)
    press(panel, "New die")
    assert "0 rolls" in shown(panel) and "loaded" not in shown(panel)


def test_a_share_settles_and_wolfs_dice_do_not():
    press(sixes := Lesson(4).settle(), "1,000,000")
    assert abs(sixes.view.chart.shares[1_000_000] - 1 / 6) < 0.002 and "1,000,000 rolls" in shown(sixes)
    panel = Lesson(4).settle(scores=True)
    press(panel, "100")
    early = dict(panel.view.chart.shares)
    press(panel, "1,000,000")
    assert early.items() <= panel.view.chart.shares.items()
    assert abs(panel.view.chart.shares[1_000_000] - 0.2388) < 0.002
    press(panel, "New run")
    assert panel.view.chart is None
    choose(wolf := Lesson(4).wolfs_dice(), "Die", "Red")
    assert heights(wolf) == [3407, 3631, 3176, 2916, 3448, 3422] and "Rudolf Wolf" in shown(wolf)


def test_on_to_the_next_shot_stops_at_every_shot_and_goal_and_undoes_as_one_press():
    panel = Lesson(1).play()
    while (
        panel.game.ask and panel.game.stage.startswith(("Period", "The toss", "Toss"))
    ) or not panel.game.entries:
        before = len(panel.game.entries)
        press(panel, "On to the next shot")
        totals = [sum(entry) for entry in panel.game.entries[before:] if isinstance(entry, tuple)]
        assert not {2, 3, 7, 11, 12} & set(totals[:-1])
        assert not totals or totals[-1] in (2, 3, 7, 11, 12) or len(panel.game.entries) > 48
    press(panel, "Undo")
    assert len(panel.game.entries) == before > 20


def test_the_coin_shows_no_side_until_it_is_tossed():
    type_in(panel := Lesson(1).play(), "h")
    assert ">?</span>" in panel.board.scene.value and ">Heads</span>" not in panel.board.scene.value
    type_in(panel, "t")
    assert ">Tails</span>" in panel.board.scene.value


def test_every_variation_by_buttons_alone():
    lesson = Lesson()
    rules, play, odds = lesson.choose_rules(), lesson.play(), lesson.odds()
    for label in ("Penalties", "Empty net (players choose)", "Skaters", "Goalie rolls the shootout"):
        fill(rules, label, True)
    fill(rules, "Shootout", False)
    choose(rules, "Rushes", "5")
    choose(rules, "Away plans to pull", "3 left")
    assert play.game.rules == Hockey(
        5, 3, True, False, (0, 3), skaters=True, empty_net=True, goalie_rolls=True
    )
    for game in ("Dice hockey", "Dice football"):
        choose(rules, "Game", game)
        for title, _ in odds.figure.options[1:]:
            assert choose(odds, "Show the odds for", title) == "" and "Predict first" not in shown(odds)
    for label in ("Home advantage", "Tactics", "Extra time and penalties"):
        fill(rules, label, True)
    choose(odds, "Show the odds for", "Who leads after normal time")
    assert heights(odds) == [29 / 54, 11 / 54, 7 / 27]
    choose(rules, "Rolls", "3")
    choose(rules, "Home calls", "attack")
    choose(rules, "Home die", "Strong: 2 to 7")
    assert "A face" in type_in(rules, "1 x", box="Own away die")
    type_in(rules, "9 0", box="Own away die")
    assert play.game.rules == Football(True, True, 3, range(2, 8), (0, 9), ("attack", None), True)


def test_every_declared_option_has_a_control():
    panel = Lesson().choose_rules()
    controls = {
        *panel.ticks,
        *(keyword for keyword, _ in panel.lists),
        "chart",
    }  # the chart has its own panel
    assert controls == {*Hockey.options(), *Football.options()}


def test_a_class_designs_a_game_and_plays_it_next_week():
    lesson = Lesson(8)
    maker, seasons = lesson.make_chart(target=2), lesson.real_seasons()
    choose(seasons, "Season", "NHL 2018-19")
    fill(seasons, "Use the game that we changed on the board", True)
    assert "overlap by 77%" in shown(seasons) and "The lesson's game" in shown(seasons)
    choose(maker, "6", "Goal")
    press(maker, "Check the rush chart")
    assert "Too many" in shown(maker) and "began with overlaps by 77%" in shown(seasons)
    press(maker, "Clear it")
    choose(maker, "7", "Goal on 4 to 6")
    assert "Exactly" not in shown(maker)
    press(maker, "Check the rush chart")
    assert "Exactly 2 goals" in shown(maker) and "18/216 = 1/12" in shown(maker)
    choose(seasons, "Season", "NHL 2018-19")
    assert heights(seasons)[:3] == [158, 413, 562] and "2.00 in the model" in shown(seasons)
    assert "jflancer" in shown(seasons) and "typical" not in shown(seasons)
    type_in(maker, "Sevens")
    later = Lesson(1)
    choose(later.choose_class(), "Rules", "Sevens")
    assert later.play().game.rules == Hockey(chart={7: 4})


def test_a_career_is_saved_as_it_goes():
    lesson = Lesson(7)
    new, panel = lesson.new_tournament(), lesson.tournament()
    assert "no tournament yet" in press(panel, "Roll the round")
    choose(new, "Kind", "Career")
    fill(new, "Club names, one on each line", "Giants")
    assert "2 to 128" in press(new, "Start it")
    fill(new, "Club names, one on each line", "<Giants>\nB\nC\nD")
    type_in(new, "9")
    fill(new, "Fortress", True)
    choose(new, "Home +1 for", "fortresses only")
    press(new, "Start it")
    assert "cannot score 9" in type_in(panel, "9 0")
    assert type_in(panel, "1 1").endswith("1-1.")
    press(panel, "Undo", "Roll", "Roll the round")
    assert "Round 2" in shown(panel) and "still has matches" in press(panel, "Next season")
    panel = Lesson(5).tournament()
    assert "Round 2" in shown(panel)
    press(panel, "Roll to the end", "Next season")
    choose(panel, "Show", "Honours")
    assert "1 <Giants> <Giants>" in shown(panel) and "Season 2" in shown(panel)


def test_a_cup_and_a_series():
    lesson = Lesson(1)
    new, panel = lesson.new_tournament(), lesson.tournament()
    press(new, "Start it")
    type_in(panel, "3 2", "3 2", "4-3 OT", "1 0")
    assert "Champions: Owls" in shown(panel)
    choose(new, "Kind", "Cup")
    press(new, "Start it")
    press(panel, "Roll to the end")
    assert panel.picture.value.count("ds-won") == 15 and "Semi-finals" in shown(panel)


def test_printing_follows_the_class(home):
    lesson = Lesson(1)
    panel = lesson.printouts()
    choose(lesson.choose_class(), "Rules", "Short game")
    choose(panel, "Page", "Next lesson's starter, from our results")
    assert "has none" in press(panel, "Make the PDF")
    type_in(lesson.collect(), "3 2")
    for page, _ in panel.page.options:
        choose(panel, "Page", page)
        assert "Downloaded" in press(panel, "Make the PDF")
    (text,) = pages((home / "saved" / "lesson-1-starter-key-my-class.pdf").read_bytes())
    assert "My class" in text and "short game" in text and "= 2" in text


def test_an_answer_is_covered_and_stays_text():
    covered = answer("<Why?>", ["a < b", Hockey().goal_chance()])
    assert "7/54" not in repr(covered)
    assert covered._repr_html_().startswith('<details class="ds-answer"><summary>&lt;Why?&gt;</summary>')
    assert "a &lt; b" in covered._repr_html_()


def test_the_dice_lab_follows_the_rules_chosen_or_says_why_not(home):
    lesson = Lesson(1)
    choose(lesson.choose_class(), "Rules", "Short game")
    assert "short game" in press(lesson.printouts(), "Make the Dice lab")
    assert "period 3, rush 5 of 5" in (home / "saved" / "dice-lab.html").read_text(encoding="utf-8")
    assert "when to pull the goalie" in press(
        Lesson(rules=Hockey(empty_net=True)).printouts(), "Make the Dice lab"
    )
