"""Spreads work over processes, with a progress bar."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import NoReturn, TypeVar

from tqdm import tqdm

from freecell.errors import FreeCellError

Task = TypeVar("Task")
Result = TypeVar("Result")

# Enough tasks in hand that one hard deal does not leave the other processes idle.
_QUEUED_PER_JOB = 256


def progress_bar(total: int, *, log: bool = False) -> "tqdm[NoReturn]":
    """Drawn on standard error if that is a terminal; with `log`, twice a minute if it is not."""
    on_terminal = sys.stderr.isatty()
    return tqdm(
        total=total,
        unit="deal",
        disable=total < 2 or not (on_terminal or log),
        leave=not on_terminal,
        mininterval=0.1 if on_terminal else 30,
        maxinterval=60,
        smoothing=0,
    )


def in_order(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    """Each task's result. Tasks are drawn as needed, so a range of billions is fine."""
    if jobs == 1:
        yield from map(work, tasks)
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    waiting: deque[Future[Result]] = deque()
    try:
        for task in tasks:
            waiting.append(_submit(pool, work, task))
            while waiting and (waiting[0].done() or len(waiting) >= jobs * _QUEUED_PER_JOB):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenProcessPool as error:
        raise FreeCellError(
            "A solver process was stopped, perhaps for lack of memory. "
            "Try fewer --jobs or --positions."
        ) from error
    finally:
        for child in multiprocessing.active_children():
            child.terminate()
        pool.shutdown()


def _submit(
    pool: ProcessPoolExecutor, work: Callable[[Task], Result], task: Task
) -> Future[Result]:
    if sys.platform == "win32":
        return pool.submit(work, task)
    # A process started here inherits the mask, so Ctrl-C cannot catch it while it starts up.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        return pool.submit(work, task)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
