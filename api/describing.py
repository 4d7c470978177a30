"""The names with which users describe a cipher of their own. They are public; docs/describing.md is the guide."""

from ..ciphers.description import Cipher, Design, Vector
from ..ciphers.layout import Layout
from ..ciphers.lowering.platform import Platform
from ..ciphers.words import Code, Pointer, Word
from ..sboxes.matrix import Matrix

__all__ = ["Cipher", "Code", "Design", "Layout", "Matrix", "Platform", "Pointer", "Vector", "Word"]
