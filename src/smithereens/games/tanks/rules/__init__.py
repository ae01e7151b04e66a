"""The rules of Toy Tanks. Lengths are in cells, with x to the right and y down the table."""
