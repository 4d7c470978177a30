"""Work on a Dask cluster. Dask runs a lost piece again; one that it cannot finish is left to the caller."""

import math
import time
from collections.abc import Callable
from typing import Any

from ..support.errors import InputError, MissingToolError, quoted

CONNECT_SECONDS = 10
# How long a count of the cluster's threads is believed.
_RECOUNT_SECONDS = 1


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise MissingToolError("--scheduler needs Dask; get it with: pip install 'slicesmith[cluster]'") from None
        try:
            self._client: Any = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError):
            raise InputError(f"no Dask scheduler answers at {quoted(address, 200)}") from None
        self._threads, self._counted = 0, -math.inf

    @property
    def threads(self) -> int:
        """The threads of its workers. There are none once its scheduler is lost."""
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            self._threads = sum(self._client.nthreads().values()) if self._client.status == "running" else 0
            self._counted = time.monotonic()
        return self._threads

    def submit(self, work: Callable[..., object], *arguments: object) -> Any:
        """Starts a piece of work, and gives its future."""
        return self._client.submit(work, *arguments, pure=False)

    def is_at_work(self, future: Any) -> bool:
        return not future.done() and self.threads > 0

    def result(self, future: Any) -> Any:
        """The result of a piece; None if it has failed or is unfinished, so that it must run on this machine."""
        try:
            return future.result(timeout=CONNECT_SECONDS if future.done() else 0)
        except Exception:  # A worker can raise anything.
            return None

    def close(self) -> None:
        self._client.close()
