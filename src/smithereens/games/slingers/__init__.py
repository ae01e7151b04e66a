"""Isle Slingers: sling birds at island forts, and watch them topple."""
