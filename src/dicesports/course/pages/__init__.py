"""The printouts that are made from one lesson."""
