"""The rules. Lengths are in cells, x runs to the right and y runs up from the floor."""
