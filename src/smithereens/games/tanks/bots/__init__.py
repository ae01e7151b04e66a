"""The one brain that drives every computer tank, enemy or advisor."""
