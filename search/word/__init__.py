"""Rotations and other kernels over whole words."""
