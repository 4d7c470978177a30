"""The connection to a Dask cluster."""

from typing import Any

from ..support.errors import InputError, MissingToolError, quoted

CONNECT_SECONDS = 10


def connect(address: str) -> Any:
    """A Dask client."""
    try:
        import distributed
    except ImportError:
        raise MissingToolError("--scheduler needs Dask; get it with: pip install 'slicesmith[cluster]'") from None
    try:
        return distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise InputError(f"no Dask scheduler answers at {quoted(address, 200)}") from None


def threads_of(client: Any) -> int:
    """The threads of the cluster's workers. There are none once its scheduler is lost."""
    return sum(client.nthreads().values()) if client.status == "running" else 0
