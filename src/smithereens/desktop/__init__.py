"""The only code that touches SDL and OpenGL. Another front end would replace this package alone."""
