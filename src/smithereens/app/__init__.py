"""The launcher, the screens that every game shares, and the main loop."""
