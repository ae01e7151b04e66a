"""Toy Tanks: ricochet shells on a tabletop."""
