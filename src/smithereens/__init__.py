"""Destruction games on one small deterministic engine."""
