"""The yard as a picture and as sound."""
