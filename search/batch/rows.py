"""One row of a batch, and the processes that compute rows.

Verification is Python, and Z3 is not safe in threads, so each row at work has a process to itself.
"""

from dataclasses import dataclass
from typing import Any

from ...sboxes.properties import degree, differential_uniformity, linearity
from ...sboxes.table import Sbox
from ...support.errors import NoProgramError, SlicesmithError, VerificationError
from ...support.processes import NoAnswerError, Pool
from ..options import effort_of, store_of
from ..sbox.job import PackedTarget, SboxOptions, sbox_job
from ..solving import solve

Row = dict[str, Any]

OK, BAD_INPUT, NO_PROGRAM, WRONG, CRASHED, PENDING = "ok", "bad input", "no program", "wrong", "crashed", "pending"


@dataclass(frozen=True)
class RowRequest:
    table: Sbox
    isa: PackedTarget
    options: SboxOptions


def _compute(request: RowRequest) -> Row:
    table, options = request.table, request.options
    row: Row = {
        "differential_uniformity": differential_uniformity(table),
        "linearity": linearity(table),
        "degree": degree(table),
    }
    try:
        effort = effort_of(options)
        result = solve(sbox_job(table, request.isa.target, request.isa, options), effort, store_of(options))
    except SlicesmithError as error:
        statuses = {NoProgramError: NO_PROGRAM, VerificationError: WRONG}
        return row | {"status": statuses.get(type(error), BAD_INPUT), "error": str(error)}
    data = result.to_json()
    row |= {key: data[key] for key in ("instructions", "cycles", "bytes", "registers", "lower_bound", "stopped")}
    row |= {"cost": result.cost, "optimal": result.optimal, "verified": " ".join(result.verified)}
    return row | {"status": OK, "macro": result.macro(), "notes": [*result.notes, *result.not_verified]}


def compute(pool: Pool, request: RowRequest) -> Row:
    """Computes a row in a child process. Whatever one row does, the others go on."""
    try:
        return pool.call(_compute, request)
    except NoAnswerError:
        return {"status": CRASHED, "error": "its process ended twice without an answer; it may be out of memory"}
    except Exception as error:
        return {"status": CRASHED, "error": f"{type(error).__name__}: {error}"}


_ON_CLUSTER = Pool()


def compute_on_cluster(request: RowRequest) -> Row:
    return compute(_ON_CLUSTER, request)
