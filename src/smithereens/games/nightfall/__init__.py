"""Nightfall: a tower defense in which a tower can shoot only what is lit."""
