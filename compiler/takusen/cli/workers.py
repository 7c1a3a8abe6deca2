"""Work spread over processes, with results in input order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain, islice
from typing import TypeVar

import click

from takusen.compile import warm_up

T = TypeVar("T")
R = TypeVar("R")

_BATCH = 100
_BATCHES_AHEAD = 4
# Windows cannot wait on more processes than this.
_MOST_WORKERS = 61

jobs_option = click.option(
    "-j", "--jobs", type=click.IntRange(min=1), metavar="N", help="Worker processes.  [default: one for each core]"
)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _start_worker() -> None:
    # Ctrl-C reaches the whole process group, and the parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    warm_up()


def _run_batch(work: Callable[[T], R], batch: list[T]) -> list[R]:
    return [work(item) for item in batch]


def map_in_order(work: Callable[[T], R], items: Iterable[T], jobs: int | None = None) -> Iterator[R]:
    """`map(work, items)` in worker processes that have the parser loaded. Only a few batches are in memory at once.

    Where processes are spawned, `work` is pickled: give a module's function, or a `functools.partial` of one.
    """
    items = iter(items)
    jobs = min(jobs or _cores(), _MOST_WORKERS)
    batches = iter(lambda: list(islice(items, _BATCH)), [])
    first = list(islice(batches, jobs))
    # Here first, so that forked workers inherit the tables and spawned ones find them in the cache.
    warm_up()
    if len(first) <= 1:
        yield from map(work, chain(*first, items))
        return
    pool = ProcessPoolExecutor(len(first), initializer=_start_worker)
    pending: deque[Future[list[R]]] = deque()
    try:
        for batch in chain(first, batches):
            pending.append(pool.submit(_run_batch, work, batch))
            if len(pending) > _BATCHES_AHEAD * jobs:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
