"""Servers on loopback that play the outside services, quirks included."""
