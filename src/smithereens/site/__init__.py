"""Assembling the static site that plays the games in a browser. `web/` is what runs in it."""
