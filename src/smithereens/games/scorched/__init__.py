"""Scorched Yard: artillery over falling dirt."""
