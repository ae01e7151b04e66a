"""Computer pilots."""
