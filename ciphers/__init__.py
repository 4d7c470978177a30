"""One description a cipher, and the lowering that all share."""
