"""The catalogue of S-boxes, and readers for users' tables."""
