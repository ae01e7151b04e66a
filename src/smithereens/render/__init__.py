"""Turns a frame into GL calls. A front end supplies the GL context and the images."""
