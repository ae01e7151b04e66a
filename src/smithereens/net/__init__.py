"""Online rooms. Only sockets.py touches a network: the rest is logic, handed its clock and its links."""
