"""The command line. Commands that draw import their graphics as they run, so the others start fast."""
