"""Kernels and programs as text."""
