"""The computer players, and the search that solves a fort."""
