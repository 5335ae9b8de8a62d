"""Tunes the garbage collector of a process that serves."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading_the_app() -> Iterator[None]:
    """A replay makes many objects. Collect less often, and leave the app's own objects out of each collection."""
    gc.set_threshold(20_000)
    yield
    gc.collect()
    gc.freeze()
