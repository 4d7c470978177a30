"""The command line. Commands import the API only when they run, so that --help starts at once."""

import gc
import io
import os
import sys
from typing import TextIO

import typer

from ..support.errors import INTERRUPTED, InputError, NoProgramError, SlicesmithError, quoted
from . import (
    batches,
    checking,
    ciphers,
    cores,
    exports,
    inventory,
    kernels,
    optimizing,
    regeneration,
    reports,
    sboxes,
    targets,
)

# The compiler makes millions of objects that last. At Python's usual 700, collecting garbage takes a tenth of a build.
OBJECTS_BETWEEN_COLLECTIONS = 100_000

app = typer.Typer(
    help="Searches, proves, emits and verifies bitsliced cipher code for microcontrollers.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (sboxes.sbox, kernels.rotate, kernels.word, kernels.linear):
    app.command()(command)
app.command()(batches.batch)
app.command()(ciphers.cipher)
app.command()(cores.hardware)
app.command()(checking.check)
app.command()(optimizing.optimize)
app.command()(exports.export)
app.command()(regeneration.regenerate)
app.command()(reports.report)
app.add_typer(targets.isa, name="isa")
app.command("list")(inventory.list_names)
app.command()(inventory.doctor)


def main(arguments: list[str]) -> int:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        code = app(arguments or ["--help"], prog_name="slicesmith", standalone_mode=False)
        sys.stdout.flush()
        return int(code or 0)
    except SlicesmithError as error:
        return _fail(str(error), error.exit_code)
    except (KeyboardInterrupt, typer.Abort):
        return _fail("interrupted", INTERRUPTED)
    except BrokenPipeError:
        _discard(sys.stdout)
        return 0
    except OSError as error:
        # A full disk, a name that is too long, too many open files: the system's own words say it best.
        cause = error.strerror or str(error)
        return _fail(f"{quoted(str(error.filename), 200)}: {cause}" if error.filename else cause, InputError.exit_code)
    except MemoryError:
        return _fail("out of memory", NoProgramError.exit_code)
    except Exception as error:
        # Typer's usage errors have no public class.
        if not hasattr(error, "format_message"):
            raise
        return _fail(error.format_message(), InputError.exit_code)


def _discard(stream: TextIO) -> None:
    """Python flushes each stream as it exits, which would fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _fail(message: str, code: int) -> int:
    for stream, text in ((sys.stdout, ""), (sys.stderr, f"slicesmith: {message}\n")):
        try:
            stream.write(text)
            stream.flush()
        except OSError:
            _discard(stream)
    return code


def run() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The name of a file or of a table may hold what the terminal's encoding cannot.
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.exit(main(sys.argv[1:]))
