"""The rules. One unit is one cell, and times are in ticks of the siege's own clock."""
