"""The rules: a storm, what it lifts and tears, and the kingdom that fights it."""
