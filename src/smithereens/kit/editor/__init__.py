"""The level editor. A game supplies a `Toolset`, and `screen.EditorScreen` does the rest."""
