"""What rules stand on. Nothing here knows of a screen, a clock or a socket."""
