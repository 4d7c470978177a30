"""The ciphers that ship, one description each."""
