"""Confirms our reading of a file for SDCC's assembler, whose output has no sections that we could take apart."""

from ...emit.directives import Writer
from ...support.errors import VerificationError
from ...support.sequences import first_difference
from ...verify import sdcc
from .listing import Listing, labels_of


def doubts_about(listing: Listing, text: str) -> list[str]:
    """The doubts about our reading; none if the file builds to the very bytes that our listing does."""
    target, steps = listing.target, listing.steps
    start = Writer(target).start()
    lines = {address: listing.source_of(step) for address, step in steps.items()}
    lines |= {address: f".byte {byte}" for address, byte in listing.flash.items() if isinstance(byte, int)}
    labels = labels_of(steps.values())
    lacking = Writer(target).room_for([name for name in target.in_memory if f"\n{name}:" not in f"\n{text}"])
    try:
        real, symbols, _ = sdcc.link([*start, *lacking, *sdcc.variables_from(listing.ram_start), text])
        registers = [f"{name} = {symbols[name]}" for name in target.in_memory]
        ours = sdcc.link([*start, *registers, listing.source_at(lines, labels)])[0]
    except VerificationError as error:
        return [str(error)]
    if (same := first_difference(real, ours)) is None:
        return []
    return [f"it builds other bytes at {listing.name_of(listing.flash_start + same, is_flash=True)}"]
