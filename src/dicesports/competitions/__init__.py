"""Leagues, cups, careers and series."""
