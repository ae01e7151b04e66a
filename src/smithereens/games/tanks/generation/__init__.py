"""The designed parts that generated tables are made from."""
