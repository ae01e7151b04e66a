"""Eyewall: you are the tornado."""
