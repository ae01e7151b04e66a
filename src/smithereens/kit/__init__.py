"""What a game's screens are made from."""
