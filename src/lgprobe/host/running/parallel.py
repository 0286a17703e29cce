"""Do several things at once. Nothing outside `running` starts a thread."""

import contextlib
import functools
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed, wait

from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.progress import Progress, silent
from lgprobe.host.common.settings import Settings


def each[Item, Result](
    items: Sequence[Item], work: Callable[[Item], Result], settings: Settings, task: str, progress: Progress = silent
) -> list[Result | CouldNotCheck]:
    """Do the work for `--jobs` items at a time. One that cannot be checked does not stop the others."""

    def attempt(item: Item) -> Result | CouldNotCheck:
        try:
            return work(item)
        except CouldNotCheck as error:
            return error

    with _pool(settings.jobs) as pool:
        futures = [pool.submit(attempt, item) for item in items]
        progress(task, 0, len(items))
        for done, future in enumerate(as_completed(futures), 1):
            future.result()
            progress(task, done, len(items))
        return [future.result() for future in futures]


def together[Item, Result](items: Sequence[Item], work: Callable[[Item], Result]) -> list[Result]:
    """Do the work for all items at once, and raise the first item's error if any has one."""
    if len(items) == 1:
        return [work(items[0])]
    with _pool(max(len(items), 1)) as pool:
        return list(pool.map(work, items))


def in_background[Result](work: Callable[[], Result]) -> Callable[[], Result]:
    """Start the work now. The function that is returned waits for it, and gives its result or raises its error."""
    pool = ThreadPoolExecutor(1)
    future = pool.submit(work)
    pool.shutdown(wait=False)
    return future.result


def once[Result](work: Callable[[], Result]) -> Callable[[], Result]:
    """Do the work when its result is first asked for. Other threads that ask meanwhile wait for it."""
    lock, cached = threading.Lock(), functools.cache(work)

    def result() -> Result:
        with lock:
            return cached()

    return result


def polling[Result](work: Callable[[], Result], poll: Callable[[], None], seconds: float) -> Result:
    """Do the work, and call `poll` every so many seconds meanwhile, and once more at its end."""
    with _pool(1) as pool:
        future = pool.submit(work)
        while not wait([future], seconds).done:
            poll()
        poll()
        return future.result()


@contextlib.contextmanager
def _pool(size: int) -> Iterator[ThreadPoolExecutor]:
    pool = ThreadPoolExecutor(size)
    try:
        yield pool
    finally:
        pool.shutdown(wait=False, cancel_futures=True)  # Ctrl-C must not wait for work that is under way.
