"""With this folder on PYTHONPATH, a Python process lacks what Windows lacks and refuses what Windows refuses.

It cannot give Windows's sockets, console or event loop, and `sys.platform` stays as it is.
"""

import errno
import fcntl
import mimetypes
import os
import signal
import stat
import sys
import warnings
import zoneinfo
from contextlib import suppress
from pathlib import Path

_open, _fsync, _flags = os.open, os.fsync, fcntl.fcntl

for name in ("fcntl", "grp", "gunicorn", "pty", "pwd", "resource", "termios"):
    sys.modules[name] = None
for name in ("fork", "forkpty", "fchmod", "chown", "killpg", "setsid", "mkfifo", "getloadavg"):
    delattr(os, name)
for name in ("SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGCHLD", "SIGWINCH", "alarm", "setitimer"):
    delattr(signal, name)
# No time zone files, and a registry that other programs have written to.
zoneinfo.reset_tzpath([])
for suffix in (".js", ".mjs", ".css", ".svg", ".png", ".json", ".wasm"):
    mimetypes.add_type("text/plain", suffix)
# Text in the locale's encoding is not UTF-8 there. PYTHONWARNDEFAULTENCODING raises the warning.
warnings.filterwarnings("error", category=EncodingWarning, module="umpire")


def refuse(path):
    raise PermissionError(errno.EACCES, "Windows would refuse this", str(path))


def open_no_folder(path, flags, *more, **named):
    if sys._getframe(1).f_globals["__name__"].startswith("umpire") and Path(path).is_dir():
        refuse(path)
    return _open(path, flags, *more, **named)


def fsync_only_for_writers(descriptor):
    if _flags(descriptor, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY:
        raise OSError(errno.EBADF, "Windows would refuse this")
    _fsync(descriptor)


def is_open(path, folder):
    with suppress(OSError):
        wanted = os.stat(path, dir_fd=None if folder == -1 else folder)
        for link in Path("/proc/self/fd").iterdir():
            with suppress(OSError):
                if stat.S_ISREG(wanted.st_mode) and os.path.samestat(link.stat(), wanted):
                    return True
    return False


def check_files(event, arguments):
    if event == "os.rename":
        changed = [(arguments[0], arguments[2]), (arguments[1], arguments[3])]
    elif event == "os.remove":
        changed = [arguments]
    else:
        return
    for path, folder in changed:
        if is_open(path, folder) or set(Path(os.fsdecode(path)).name) & set('<>:"|?*'):
            refuse(path)


os.open, os.fsync = open_no_folder, fsync_only_for_writers
sys.addaudithook(check_files)
