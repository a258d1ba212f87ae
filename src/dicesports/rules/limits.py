"""The biggest games, competitions and classes that the kit takes."""

MOST_PERIODS = 5
MOST_RUSHES = 100
MOST_RUSHES_PULLED = 20  # for goals and scorelines, once a goalie may be pulled
MOST_ROLLS = 10
MOST_FACES = 100
BIGGEST_FACE = 1000
MOST_TEAMS = 128
MOST_DICE = 100  # added together
MOST_TOTALS = 2_500  # that added dice can make
MOST_LISTED_ROLLS = 1_000_000
MOST_DICE_ROLLED = 10_000_000  # in one list of rolls
MOST_GAMES = 10_000_000
MOST_GOALS = 999
MOST_PAIRS = 400
