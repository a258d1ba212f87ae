"""Dice football."""

from .odds import Football

__all__ = ["Football"]
