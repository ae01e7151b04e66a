"""The siege as a picture and as sound."""
