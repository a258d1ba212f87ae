"""Dice hockey."""

from .odds import Hockey

__all__ = ["Hockey"]
