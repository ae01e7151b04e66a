"""Packs on the screen: the list of them, one pack's levels, and making one."""
