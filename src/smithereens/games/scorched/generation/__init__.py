"""The designed parts that trick shots are generated from."""
