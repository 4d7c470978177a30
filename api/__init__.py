"""The public interface of slicesmith: one function for each command. docs/api.md describes it.

The names in `__all__` keep working from release to release. Every other module is private.
"""

from ..isa.errors import InputError, MissingToolError, NoProgramError, SlicesmithError, VerificationError
from ..search.effort import Progress
from .ciphers import CipherResult, cipher
from .exports import Exported, export
from .inventory import Requirement, catalogue, doctor
from .linear_layers import linear
from .regeneration import Regenerated, regenerate
from .results import Interrupted, KernelResult
from .sboxes import sbox
from .targets import IsaReport, isa_check, isa_show, isa_starter
from .words import rotate, word

__all__ = [
    "CipherResult",
    "Exported",
    "InputError",
    "Interrupted",
    "IsaReport",
    "KernelResult",
    "MissingToolError",
    "NoProgramError",
    "Progress",
    "Regenerated",
    "Requirement",
    "SlicesmithError",
    "VerificationError",
    "catalogue",
    "cipher",
    "doctor",
    "export",
    "isa_check",
    "isa_show",
    "isa_starter",
    "linear",
    "regenerate",
    "rotate",
    "sbox",
    "word",
]
