"""Scorched Yard's screens."""
