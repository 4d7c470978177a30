"""How a cipher's flash, RAM and cycles are counted: plainly, as FELICS does, or as Bao et al. do.

The compiler minimises the same sums that are reported, and knows nothing of where they come from.
"""

from ..ciphers.plans import Plan
from ..ciphers.requests import SCENARIO_BYTES, USUAL_BLOCKS, Request
from ..compiler.costs import CostModel, Figures, table_bytes
from ..compiler.ir.program import lies_in_ram
from ..compiler.machine.stack import stack_of
from ..isa.target import Cost, Target

# What Bao et al. count for each call of a routine.
BARE_CALL = Cost(cycles=3, bytes=2)

# By default these weigh as at least such a share of the cycles: the key schedule however short it is, and one block
# since firmwares build their own modes on it.
LEAST_SHARES = {"set_key": 0.08, "encrypt": 0.3}

_SINGLE_BLOCKS = ("encrypt", "decrypt")


def _data_bytes(plan: Plan, request: Request) -> int:
    """The RAM that counts besides the stack."""
    if not request.scenario or not plan.modes:
        return 0 if plan.flash_key else plan.expanded_bytes
    if "expanded" in plan.bare_fields:
        return plan.bare_fields["expanded"] + plan.expanded_bytes
    cipher = plan.modes.cipher
    keys = 0 if plan.flash_key else cipher.key_bytes + plan.expanded_bytes
    return SCENARIO_BYTES[request.scenario] + cipher.block_bytes + keys


def _ram_table_bytes(plan: Plan) -> int:
    return sum(len(data) for data in plan.program.tables.values() if lies_in_ram(data))


def _calls(plan: Plan, request: Request) -> dict[str, float]:
    """One key schedule weighs against `blocks_per_key` blocks through each of the other routines."""
    names = [routine.name for routine in plan.routines]
    if request.scenario or not plan.modes:
        return dict.fromkeys(plan.symbols, 1)
    if request.blocks_per_key:
        single, mode = request.blocks_per_key, request.blocks_per_key / plan.modes.usual_blocks
    else:
        # Where there are modes, long messages go through them.
        has_modes = not set(names) <= {"set_key", *_SINGLE_BLOCKS}
        single, mode = 1 if has_modes or "set_key" not in names else USUAL_BLOCKS, 1
    weights = {"set_key": 1, **dict.fromkeys(_SINGLE_BLOCKS, single)}
    return {symbol: weights.get(name, mode) for name, symbol in zip(names, plan.symbols)}


def _least_shares(plan: Plan, request: Request) -> dict[str, float]:
    """A scenario, or `blocks_per_key`, says exactly what each routine is worth."""
    if request.scenario or request.blocks_per_key or not plan.modes:
        return {}
    named = zip(plan.symbols, plan.routines)
    return {symbol: LEAST_SHARES[routine.name] for symbol, routine in named if routine.name in LEAST_SHARES}


def _uses(plan: Plan) -> list[list[str]]:
    """A firmware uses CTR or the other routines, with the key schedule. The linker drops the rest."""
    names = dict(zip(plan.symbols, (routine.name for routine in plan.routines)))
    return [
        [symbol for symbol, name in names.items() if name == "set_key" or (name == "ctr") == is_ctr]
        for is_ctr in (False, True)
    ]


def cost_model(plan: Plan, request: Request, target: Target) -> CostModel:
    if request.abi == "bare":
        call = BARE_CALL
    else:
        call = Cost(cycles=stack_of(target).call_cost.cycles if request.scenario else 0)
    overhead = call.times(len(plan.routines))
    return CostModel(
        calls=_calls(plan, request),
        overhead=Figures(overhead.bytes, _data_bytes(plan, request) + _ram_table_bytes(plan), overhead.cycles),
        table_bytes=table_bytes(target, [plan.flash_key] if plan.flash_key else []),
        counts_return_addresses=request.abi != "bare",
        is_linked_whole=bool(request.scenario),
        least_shares=_least_shares(plan, request),
        uses=_uses(plan),
    )
