"""The menus, and the screen where a fort is played."""
