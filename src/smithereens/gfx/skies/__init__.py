"""The two skies. Each has a still part that is baked, and a little that moves."""
