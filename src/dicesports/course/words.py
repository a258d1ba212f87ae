"""The key words, each with its meaning, its picture and an example from the games."""

from collections.abc import Sequence
from typing import NamedTuple

from ..printing import blocks as b
from ..rules.distribution import DIE, TWO_DICE
from ..text.wording import out_of


class Word(NamedTuple):
    """What a word means."""

    picture: str
    meaning: str
    example: str = ""


WORDS = {
    "probability": Word(
        "scale",
        "a number from 0 to 1 that says how likely something is.",
        "0 means impossible and 1 means certain. P(goal) is short for “the probability of a goal”.",
    ),
    "outcome": Word(
        "one face", "one thing that can happen.", "A die has six outcomes. Rolling ⚃ is one of them."
    ),
    "event": Word(
        "three of six",
        "the outcomes that we are looking for.",
        "“The breakaway scores” is an event. Its outcomes are ⚃, ⚄ and ⚅.",
    ),
    "equally likely": Word(
        "six faces",
        "having the same probability.",
        "The six faces of a die are equally likely. A goal and a save need not be.",
    ),
    "random": Word("hat", "picked by luck alone.", "Pairs that are drawn from a hat are picked at random."),
    "fair": Word(
        "level bars",
        "giving every outcome the same probability.",
        f"On a fair die, each face has probability {DIE[1]}.",
    ),
    "frequency": Word(
        "tally",
        "how many times something happened.",
        "If 7 teams scored two goals, the frequency of two goals is 7.",
    ),
    "trial": Word("two dice", "one go of an experiment.", "Each roll of the two dice is one trial."),
    "sample space": Word(
        "grid",
        "a list or grid of all the outcomes.",
        "The sample space for two dice is a grid of 36 squares.",
    ),
    "theoretical probability": Word(
        "one of six",
        "a probability found by counting outcomes.",
        f"Six of the 36 squares make 7, so P(7) = {out_of(TWO_DICE.weights[7], 36)}.",
    ),
    "expected frequency": Word(
        "bars and diamonds",
        "the probability × the number of trials.",
        f"In 60 rolls we expect {DIE[6]} × 60 = {60 * DIE[6]} sixes. The diamonds on a bar chart show it.",
    ),
    "tree diagram": Word(
        "tree",
        "a picture with a branch for each outcome.",
        "For a rush, the first branches are for the two dice and the second are for the last die.",
    ),
    "independent": Word(
        "die and coin",
        "not changing each other's probability.",
        "Two shootout shots are independent. The first does not change the second.",
    ),
    "biased": Word(
        "one tall bar", "not fair, like a loaded die.", "A die that shows ⚅ half the time is biased."
    ),
    "relative frequency": Word(
        "three of twelve",
        "the frequency ÷ the number of trials.",
        f"3 goals from 12 shots is a relative frequency of {out_of(3, 12)}.",
    ),
    "experimental probability": Word(
        "ragged bars",
        "a probability estimated from trials.",
        "We use the relative frequency as the estimate. More trials tend to give a better one.",
    ),
    "mutually exclusive": Word(
        "apart",
        "not able to happen together.",
        "A home win and a draw are mutually exclusive, so P(home win or draw) = P(home win) + P(draw).",
    ),
    "simulation": Word(
        "computer",
        "a copy of a game that is played many times.",
        "The computer can roll the dice for 1,000 leagues.",
    ),
    "model": Word(
        "model",
        "a simple stand-in for something real.",
        "Dice hockey is a model of ice hockey. It leaves a lot out.",
    ),
    "two-way table": Word(
        "table",
        "a table that sorts things in two ways.",
        "The rows say whether a rush was a breakaway. The columns say whether it scored.",
    ),
    "Venn diagram": Word(
        "venn",
        "a picture with a circle for each event.",
        "A breakaway that scores goes where the two circles overlap.",
    ),
    "conditional probability": Word(
        "given",
        "a probability when we know another event happened.",
        "For P(goal, given a breakaway), we look only at the breakaways.",
    ),
    "dependent": Word(
        "one slip out",
        "changing each other's probability.",
        "Two picks are dependent if the first changes what is left in the hat.",
    ),
    "without replacement": Word(
        "hat", "not putting back what was picked.", "In a cup draw, no club goes back in the hat."
    ),
    "series": Word(
        "trophy",
        "games that go on until one side has won enough of them.",
        "The best of three stops as soon as a team has won two games.",
    ),
    "expected gain": Word(
        "tokens",
        "the mean amount that is gained in one go, in the long run.",
        "It is what is paid in, take away what is expected to be paid out.",
    ),
    "fair price": Word(
        "balance",
        "a price at which neither side gains in the long run.",
        "At a fair price, the expected gain is 0.",
    ),
}
# Those that mean nothing to a pupil who has not been taught them, so that no question may use one early.
TERMS = frozenset(("independent", "biased", "mutually exclusive", "relative frequency", "sample space"))
SPORTS_WORDS = {
    "rush": Word("rush", "one attack by a team in ice hockey."),
    "shot on goal": Word("shot on goal", "a shot from far out, which the goalie usually saves."),
    "breakaway": Word("breakaway", "a rush in which one skater is alone against the goalie."),
    "power play": Word("power play", "a rush while the other team has a player sent off."),
    "pulling the goalie": Word(
        "empty net", "swapping the goalie for an extra skater, which leaves the net empty."
    ),
    "draw": Word("football", "a match that ends with equal scores, which is also called a tie."),
    "penalty kick": Word("penalty kick", "a free shot in football (soccer), with only the goalie to beat."),
}


def capitalized(name: str) -> str:
    """A word as it starts a line."""
    return name[0].upper() + name[1:]


def key_words(names: Sequence[str]) -> b.KeyWords:
    """A card with some of the words, their pictures and their meanings."""
    words = [
        b.KeyWord(capitalized(name), WORDS[name].meaning, b.picture(WORDS[name].picture)) for name in names
    ]
    return b.KeyWords(words)
