"""Menus, and the screen where a stage is played."""
