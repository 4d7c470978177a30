"""Targets as data: their files, what an instruction means, programs and kernels."""
