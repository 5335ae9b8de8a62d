"""xlsx, xls and ods, read in a process of their own.

A few bytes can describe a sheet of billions of cells. The library allocates them all, and aborts its process when it
cannot; so that process must not be the server.
"""

from umpire.child_process import ChildFailedError, run_child
from umpire.roster.formats.sheet import (
    MOST_COLUMNS,
    MOST_ROWS,
    Row,
    Sheet,
    TooLargeError,
    UnreadableError,
)

_MOST_SECONDS = 30
TOO_LARGE = (
    f"The workbook is too large to open: the limits are {MOST_ROWS:,} rows and {MOST_COLUMNS} columns. "
    "Copy the list alone to a new file, or save it as CSV."
)


def read(content: bytes) -> list[Sheet]:
    try:
        reply = run_child(f"{__name__}_process", content, _MOST_SECONDS)
    except ChildFailedError:
        raise TooLargeError(TOO_LARGE) from None
    if "refusal" in reply:
        raise (TooLargeError if reply["too_large"] else UnreadableError)(reply["refusal"])
    return [
        Sheet([Row(*row) for row in rows], name, hidden=hidden, merged_across=set(merged_across))
        for rows, name, hidden, merged_across in reply["sheets"]
    ]
