"""The paper for each lesson. Lessons 1, 3 and 5 follow the rules ordered; the others keep their own."""

from . import (
    chance_of_a_goal,
    design_your_own,
    dice_football,
    luck_or_loaded,
    match_day,
    pull_the_goalie,
    tournament_day,
    two_dice,
)

MODULES = (
    match_day,
    two_dice,
    chance_of_a_goal,
    luck_or_loaded,
    dice_football,
    pull_the_goalie,
    tournament_day,
    design_your_own,
)
PAPERS = {number: module.paper for number, module in enumerate(MODULES, 1)}
