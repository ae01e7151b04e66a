"""The designed parts of generated places, and the ways that they are put together."""
