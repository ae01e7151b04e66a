"""The rules: forts, birds and the rigid bodies between them."""
