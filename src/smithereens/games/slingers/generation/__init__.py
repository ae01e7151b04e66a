"""The designed parts that generated forts are made from."""
