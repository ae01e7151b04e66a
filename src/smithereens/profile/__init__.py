"""What a player keeps: settings, progress and suspended matches."""
