"""Child processes: outside programs under limits, and Python processes that answer calls.

Each child has a session of its own, so Ctrl-C reaches only us, and we decide what ends. Limits are enforced by
watching, which works on every system.
"""

import math
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar, cast

T = TypeVar("T")

POLL_SECONDS = 0.02
# Most tools have ended by then. A look at their memory reads the whole table of processes.
TOOL_POLL_SECONDS = 0.1
# Long enough for a Python child to delete its temporary files.
CLEANUP_SECONDS = 0.3
# A pool on a cluster is never told that the work is over, so its children end by themselves.
IDLE_SECONDS = 30


class Cause(StrEnum):
    """Why a child gave no answer."""

    TIME = "time"
    MEMORY = "memory"
    OUTPUT = "output"
    CANCELLED = "cancelled"
    DIED = "died"


class NoAnswerError(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


@dataclass(frozen=True)
class Limits:
    """What a child and its own children may use together."""

    seconds: float = math.inf
    cpu_seconds: float = math.inf
    memory_bytes: float = math.inf
    # Of the files in the folder where it runs.
    output_bytes: float = math.inf
    # Asked many times a second.
    is_cancelled: Callable[[], bool] = lambda: False


NO_LIMITS = Limits()


def _family(process: "subprocess.Popen[bytes]") -> list[Any]:
    import psutil

    with suppress(psutil.Error):
        if process.poll() is None:
            parent = psutil.Process(process.pid)
            return [parent, *parent.children(recursive=True)]
    return []


def _kill(process: "subprocess.Popen[bytes]") -> None:
    if hasattr(os, "killpg"):
        # The whole group at once, so that no member can start another meanwhile.
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()


def _enforce(limits: Limits, process: "subprocess.Popen[bytes]", started: float, folder: Path | None = None) -> None:
    if limits.is_cancelled():
        raise NoAnswerError(Cause.CANCELLED)
    if time.monotonic() - started > limits.seconds:
        raise NoAnswerError(Cause.TIME)
    if folder and limits.output_bytes < math.inf:
        with suppress(FileNotFoundError):
            if sum(file.stat().st_size for file in folder.iterdir()) > limits.output_bytes:
                raise NoAnswerError(Cause.OUTPUT)
    if min(limits.cpu_seconds, limits.memory_bytes) < math.inf:
        import psutil

        with suppress(psutil.Error):
            family = _family(process)
            if sum(member.memory_info().rss for member in family) > limits.memory_bytes:
                raise NoAnswerError(Cause.MEMORY)
            if sum(member.cpu_times().user + member.cpu_times().system for member in family) > limits.cpu_seconds:
                raise NoAnswerError(Cause.TIME)


def run(
    command: Sequence[str], *, folder: Path | None = None, stdin: str = "", limits: Limits = NO_LIMITS
) -> "subprocess.CompletedProcess[str]":
    """Runs a program to its end, whatever its exit code. Past a limit it is killed, and NoAnswerError is raised."""
    started, pipe = time.monotonic(), subprocess.PIPE
    with (
        subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True) as process,
        ThreadPoolExecutor(1) as reader,
    ):
        outputs = reader.submit(process.communicate, stdin.encode())
        try:
            while not wait([outputs], TOOL_POLL_SECONDS).done:
                _enforce(limits, process, started, folder)
        except BaseException:
            _kill(process)
            raise
        stdout, stderr = (output.decode(errors="replace") for output in outputs.result())
    return subprocess.CompletedProcess(command, process.returncode, stdout, stderr)


class Child:
    """A Python process that calls functions for us, one at a time. It starts when needed, and never outlives us."""

    def __init__(self, *, cleans_up: bool = False, idle_seconds: float | None = None) -> None:
        self._cleans_up, self._idle_seconds = cleans_up, idle_seconds
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> "subprocess.Popen[bytes]":
        if not self._process:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"from {__name__} import serve; serve({self._idle_seconds})"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                start_new_session=True,
            )
        return self._process

    def call(self, function: Callable[..., T], *arguments: object, limits: Limits = NO_LIMITS) -> T:
        """Returns or raises what `function`, which must stand in a module, does there. Else raises NoAnswerError."""
        started, process = time.monotonic(), self.start()
        with ThreadPoolExecutor(1) as reader:
            answer = reader.submit(_exchange, process, pickle.dumps((function, arguments)))
            try:
                while not wait([answer], POLL_SECONDS).done:
                    _enforce(limits, process, started)
                error, value = answer.result()
            except BaseException:
                self.close()
                raise
        if error:
            raise error
        return cast(T, value)

    def close(self) -> None:
        process, self._process = self._process, None
        if not process:
            return
        if self._cleans_up:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(CLEANUP_SECONDS)
        _kill(process)
        with suppress(OSError), process:
            process.wait()


def _exchange(process: "subprocess.Popen[bytes]", question: bytes) -> Any:
    assert process.stdin and process.stdout
    try:
        process.stdin.write(question)
        process.stdin.flush()
        return pickle.load(process.stdout)
    except (OSError, ValueError, EOFError, pickle.UnpicklingError):
        raise NoAnswerError(Cause.DIED) from None


class Pool:
    """A child for each thread that is calling. Closing the pool cancels the calls."""

    def __init__(self) -> None:
        self._idle: list[Child] = []
        self._lock = threading.Lock()
        self._is_closed = False

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Calls as `Child.call` does. A child may die by no fault of the call's, so a new one gets a second try."""
        with self._lock:
            if self._is_closed:
                raise NoAnswerError(Cause.CANCELLED)
            child = self._idle.pop() if self._idle else Child(cleans_up=True, idle_seconds=IDLE_SECONDS)
        limits = Limits(is_cancelled=lambda: self._is_closed)
        try:
            return child.call(function, *arguments, limits=limits)
        except NoAnswerError as error:
            if error.cause is not Cause.DIED:
                raise
            return child.call(function, *arguments, limits=limits)
        finally:
            with self._lock:
                self._idle.append(child)
            if self._is_closed:
                self.close()

    def close(self) -> None:
        with self._lock:
            self._is_closed, idle, self._idle = True, self._idle, []
        for child in idle:
            child.close()


def serve(idle_seconds: float | None) -> None:
    """The main loop of a `Child`."""
    calls: queue.SimpleQueue[tuple[Callable[..., object], tuple[object, ...]]] = queue.SimpleQueue()
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Whatever a library prints must not mix with the answers.
    os.dup2(2, 1)

    def listen() -> None:
        try:
            while True:
                calls.put(pickle.load(questions))
        finally:
            # The pipe closes however the parent ends. A solver ignores the signal, so then the process just stops.
            os.kill(os.getpid(), signal.SIGTERM)
            time.sleep(CLEANUP_SECONDS)
            os._exit(0)

    def end(*_: object) -> None:
        # A second signal would break into the cleaning up.
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        sys.exit()

    signal.signal(signal.SIGTERM, end)
    threading.Thread(target=listen, daemon=True).start()
    with suppress(queue.Empty, BrokenPipeError):
        while True:
            function, arguments = calls.get(timeout=idle_seconds)
            try:
                answer = pickle.dumps((None, function(*arguments)))
            except Exception as error:
                answer = pickle.dumps((error, None))
            answers.write(answer)
            answers.flush()
