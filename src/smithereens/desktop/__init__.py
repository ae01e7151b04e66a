"""The desktop front end: the only code that touches SDL, moderngl, sockets or threads."""
