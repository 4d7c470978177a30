"""Matrices as XORs over whole registers."""
