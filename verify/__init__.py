"""Equivalence proofs, assemblers and simulators. Nothing here knows how a program was found."""
