"""Work spread over processes, with results in input order."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from itertools import chain, islice
from typing import TypeVar

from takusen import lexicon
from takusen.cards.card import Card, Place
from takusen.compile import warm_up

T = TypeVar("T")
R = TypeVar("R")

_BATCH = 400
_BATCHES_AHEAD = 4
# Windows cannot wait on more processes than this.
_MOST_WORKERS = 61


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _collect_the_young() -> None:
    """The tables and caches are large and stay, so the cycle collector keeps to what is new."""
    gc.freeze()
    gc.set_threshold(1_000, 1_000, 50)


def _start_worker(words: lexicon.Tables) -> None:
    # Ctrl-C reaches the whole process group, and the parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    lexicon.add(words)
    warm_up()
    _collect_the_young()


def _tidily(work: Callable[[list[T]], Iterable[R]], batch: list[T]) -> Iterable[R]:
    """The cycles that a batch leaves are collected before the next, and what stays is not looked at again."""
    results = work(batch)
    gc.collect()
    gc.freeze()
    return results


def _each(work: Callable[[T], R], batch: list[T]) -> list[R]:
    return [work(item) for item in batch]


def map_in_order(work: Callable[[T], R], items: Iterable[T], jobs: int | None = None) -> Iterator[R]:
    """`map(work, items)`, in worker processes."""
    return map_batches(partial(_each, work), items, jobs)


def _faces(work: Callable[[list[Place]], list[R]], failed: Callable[[Place, str], R], cards: list[Card]) -> list[R]:
    def attempt(places: list[Place]) -> list[R]:
        try:
            return work(places)
        except Exception as error:
            if len(places) == 1:
                return [failed(places[0], f"takusen failed on this text ({error!r})")]
            return [result for place in places for result in attempt([place])]

    return attempt([(card, index) for card in cards for index in range(len(card.faces))])


def map_faces(
    work: Callable[[list[Place]], list[R]], failed: Callable[[Place, str], R], cards: Iterable[Card], jobs: int | None
) -> Iterator[R]:
    """A result for each face. A fault in takusen costs one face its result, which `failed` gives, and not the run."""
    return map_batches(partial(_faces, work, failed), cards, jobs)


def map_batches(
    work: Callable[[list[T]], Iterable[R]], items: Iterable[T], jobs: int | None = None
) -> Generator[R, None, None]:
    """What `work` gives for each batch of items, in worker processes that have the parser loaded.

    Only a few batches are in memory at once. Where processes are spawned, `work` is pickled: give a module's function,
    or a `functools.partial` of one.
    """
    items = iter(items)
    jobs = min(jobs or _cores(), _MOST_WORKERS)
    batches = iter(lambda: list(islice(items, _BATCH)), [])
    first = list(islice(batches, jobs))
    # Here first, so that forked workers inherit the tables and spawned ones find them in the cache.
    warm_up()
    _collect_the_young()
    if len(first) <= 1:
        yield from chain.from_iterable(map(work, chain(first, batches)))
        return
    pool = ProcessPoolExecutor(len(first), initializer=_start_worker, initargs=(lexicon.added(),))
    pending: deque[Future[Iterable[R]]] = deque()
    try:
        for batch in chain(first, batches):
            pending.append(pool.submit(_tidily, work, batch))
            if len(pending) > _BATCHES_AHEAD * jobs:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
