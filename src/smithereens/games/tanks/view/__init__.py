"""How Toy Tanks looks and sounds."""
