"""Lesson 1, Match day: how many goals does a team score?"""

from ...printing import blocks as b
from ...printing.games import tally_and_axes
from ...results.comparison import Comparison, what_to_expect
from ...results.results import Results
from ...rules.hockey import Hockey
from ...text.wording import about, counted, listed, out_of, percent, rounded
from ..experiment import Goals
from ..lesson import CourseLesson
from ..paper import LessonPaper, Plan, Poll, Task, slip, vote
from ..phrases import EXIT, EXPLAIN, copies

OTHER_CLASS = (2, 5, 8, 4, 1)  # an invented tally, for reading a chart
POLL = Poll(
    "Maths can predict a class's chart of goals. With fair dice, how close will the real chart be?",
    ("Exactly the same", "A similar shape", "Nothing like it"),
)


def paper(rules: Hockey, pupils: int) -> LessonPaper:
    """The sheet, its key and the plan."""
    pairs = pupils // 2
    teams = 2 * pairs
    bars = b.grouped(Comparison(Results(), rules).bars)
    goals = rules.goals()
    likeliest = listed((n for n, ways in goals.weights.items() if ways == max(goals.weights.values())), "or")
    by_luck = len(goals) > 1
    tally, axes = tally_and_axes(rules, pairs, 13)
    theory = b.table(
        ("Goals", *(bar.label for bar in bars)),
        [
            ("Chance", *(percent(bar.chance) for bar in bars)),
            ("Expected", *(rounded(teams * bar.chance, 1) for bar in bars)),
        ],
        (0, *[1] * len(bars)),
    )
    assumes = [f"These figures assume that {rules.assumes}."] if rules.assumes else []
    others, most = sum(OTHER_CLASS), rules.rushes * rules.periods
    return LessonPaper(
        rules.title,
        front=[
            "Predict",
            Task(
                "How many goals do you think teams will score most often?",
                [b.boxes()],
                [
                    f"Any guess will do. In theory it is {likeliest}. A rush scores with chance"
                    f" {rules.goal_chance()}, and the mean is {rounded(goals.mean(), 1)} goals."
                ],
            ),
            vote(
                POLL,
                (
                    "A similar shape."
                    if by_luck
                    else "With this chart there is no luck in the goals, so it is exactly the same."
                ),
            ),
            "Pool",
            Task(
                "Play on your scoresheet. Then tally every team in the class: two marks for each game.",
                [tally],
                [f"With {counted(pairs, 'game')}, the last column adds up to {teams}."],
                wrong=[(f"A total of {pairs}", "One mark for each game. Each team needs its own.")],
            ),
            "Work it out",
            Task(
                "Draw a bar for each row of your tally.",
                [axes],
                ["The heights match the tally. A row with no teams keeps its place."],
            ),
        ],
        back=[
            Task(
                "Which bar is tallest? What fraction of our teams is in it?",
                [b.lines(2)],
                [f"It varies: the teams in that bar, out of {teams}."],
            ),
            "Compare",
            Task(
                "Copy the theory's diamonds on to your chart. Which bar is furthest from its diamond?",
                [b.lines(2)],
                [
                    f"The bar varies. For {teams} teams, the diamonds go at the expected counts:",
                    theory,
                    *assumes,
                ],
            ),
            "Explain",
            slip(
                "Our bars do not land on the diamonds, so the theory is wrong.",
                "The theory gives the average over a great many classes. One class's chart strays from it by"
                " luck.",
                3,
            ),
        ],
        exit_ticket=(
            Task(
                "Another class played a different game. How many of its teams scored 3 or more?",
                [
                    b.columns(
                        [b.bars(range(len(OTHER_CLASS)), "Goals", "Teams", 0, OTHER_CLASS, height=9)],
                        [b.lines(1)],
                        widths=(1.4, 1),
                    )
                ],
                [f"{' + '.join(map(str, OTHER_CLASS[3:]))} = {sum(OTHER_CLASS[3:])} teams."],
                wrong=[(str(OTHER_CLASS[3]), "Only the bar for exactly 3 was read.")],
            ),
            Task(
                "What fraction of its teams scored exactly 1?",
                [b.lines(1)],
                [out_of(OTHER_CLASS[1], others)],
                wrong=[(f"1/{len(OTHER_CLASS)}", "One bar out of five. Count the teams, not the bars.")],
            ),
            Task(
                "Which chart is likely to look more like the theory?",
                [b.listing("options", ("10 games", "1,000 games", "No difference"))],
                ["1,000 games. With more games, luck matters less to the shape."],
            ),
        ),
        hints=(
            (
                "Roll both dice and add them. Find that total in the first column of the chart. Then read"
                " along its row."
            ),
            "A score of 4-1 is two tally marks: one in the row for 4 and one in the row for 1.",
            "For a fraction of the teams, put the teams in that bar on top. Put all the teams underneath.",
        ),
        challenges=(
            Task(
                "Add up your shots, your goals and the other team's saves. What do you notice? Why?",
                [b.lines(2)],
                ["Shots = goals + the other team's saves, because every shot is either scored or saved."],
            ),
            Task(
                "What is the most that one team could score before overtime? Would you ever see it?",
                [b.lines(2)],
                [f"{max(goals)}, from {counted(most, 'rush')}. Its chance is {about(goals[max(goals)])}."],
            ),
            Task(
                "Find the mean number of goals for the teams in our class.",
                [b.lines(2)],
                [f"All the goals ÷ all the teams. The theory's mean is {rounded(goals.mean(), 2)}."],
            ),
        ),
        plan=Plan(
            "Tally a class's results into a bar chart, and see that chance makes it stray from the theory.",
            "Our chart differs, so the theory is wrong.",
            copies(
                pupils,
                f"For each of {counted(pairs, 'pair')}: two dice, a coin and a hockey scoresheet. For"
                " younger classes choose Short game under Rules, and print its pages from the lesson.",
            ),
            (
                (
                    "Pairs",
                    3,
                    "Choose the class at the top of the page. Pick pairs, and give each its number.",
                ),
                (
                    "Watch",
                    5,
                    "Call the toss and roll a few rushes on the board. Have pupils read the chart aloud.",
                ),
                ("Predict", 2, "Pupils guess, then vote. Type the hands for each answer."),
                (
                    "Play",
                    18,
                    (
                        f"Pairs play {counted(rules.periods, 'period')} and stop, even if level. Quick pairs"
                        " take a challenge."
                    ),
                ),
                (
                    "Pool",
                    3,
                    (
                        "Pairs hold up their boxed scores. Read each out as you type it, so that pupils can"
                        " tally."
                    ),
                ),
                ("Work it out", 7, "Pupils count their tally and draw the bars."),
                (
                    "Compare",
                    4,
                    "Press the steps in order: our bars, the theory, spot ours. Step 4 is for older classes.",
                ),
                ("Explain", 3, EXPLAIN),
                EXIT,
            ),
            (
                "Would the class next door get the same chart? What would be alike?",
                "Why was ours hard to spot among the twelve?",
                "What happened when we pooled all twelve?",
            ),
            (
                ["It will look wrong, and that is the lesson.", *what_to_expect(rules, pairs)]
                if by_luck
                else ["With this chart, every team scores the same."]
            ),
            "Collect the scores on the class tally sheet and draw the bars on the board. Read out the"
            " expected counts from the key. For a second chart, split the pairs into two halves and compare"
            " the halves.",
            (
                "3.MD.B.3, 6.SP.B.4, 7.SP.C.6",
                "KS2 statistics and fractions; KS3 probability",
                "AC9M5P02, AC9M6P02",
                "grade 6 D2.1",
            ),
        ),
    )


LESSON = CourseLesson(
    number=1,
    slug="match-day",
    title="Match day",
    ages=9,
    question="How many goals does a team score?",
    routes=("Primary", "Secondary"),
    rules=Hockey(),
    poll=lambda _: POLL,
    experiment=Goals,
    write_paper=paper,
    game_pages=("hockey-scoresheet", "class-tally"),
    any_sport=True,
    offers_rules=True,
)
