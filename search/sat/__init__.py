"""Formulas in conjunctive normal form, and solvers that run in a process of their own."""
