"""Input, widgets and screens. A screen is handed all that it needs, so none needs a window."""
