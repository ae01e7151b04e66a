"""The settings menus, which the launcher, every title and every pause menu open."""
