"""Menus, and the screen where a node is played."""
