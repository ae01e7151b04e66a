"""The screens of Toy Tanks."""
