"""`python deploy/launchers/build.py WHEEL` writes the launchers for Windows and macOS beside the wheel."""

import hashlib
import re
import stat
import sys
import time
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_HERE = Path(__file__).parent
_PYTHON = "3.11"  # The one that the tests run on.
_SCRIPTS = {"Start Umpire": "start", "Back up Umpire": "backup", "Restore a backup": "restore"}
_SYSTEMS = {"windows": ("windows.bat", ".bat", "\r\n"), "macos": ("macos.sh", ".command", "\n")}
_UNIX = 3


def build_launchers(wheel: Path) -> list[Path]:
    constraints = (_HERE.parents[1] / "constraints.txt").read_text(encoding="utf-8")
    # The tested version or, where that has no wheel, the newest before it. On a Mac, gevent's has none.
    ceilings = re.sub(r"^([\w.-]+)==", r"\1<=", constraints, flags=re.MULTILINE)
    files = {f"files/{wheel.name}": wheel.read_bytes(), "files/constraints.txt": ceilings.encode()}
    version = wheel.name.split("-")[1]
    values = {
        "WHEEL": wheel.name,
        # Each build gets an environment of its own, so a new one never changes the files of one that is running.
        "BUILD": f"{version}-{hashlib.sha256(b''.join(files.values())).hexdigest()[:8]}",
        "UV": re.findall(r"^uv==(\S+)", constraints, re.MULTILINE)[0],
        "PYTHON": _PYTHON,
    }
    built = []
    for system, (template, suffix, newline) in _SYSTEMS.items():
        texts = {name + suffix: _filled(template, {**values, "COMMAND": each}) for name, each in _SCRIPTS.items()}
        texts["Read me.txt"] = _filled(f"{system}.txt", values)
        # ASCII, because cmd.exe reads a script in the console's code page.
        encoded = {name: text.replace("\n", newline).encode("ascii") for name, text in texts.items()}
        built.append(_write_zip(wheel.with_name(f"umpire-{version}-{system}.zip"), encoded | files))
    return built


def _filled(template: str, values: dict[str, str]) -> str:
    return re.sub(r"@([A-Z]+)@", lambda found: values[found[1]], (_HERE / template).read_text(encoding="utf-8"))


def _write_zip(file: Path, contents: dict[str, bytes]) -> Path:
    with ZipFile(file, "w") as archive:
        for name, content in contents.items():
            entry = ZipInfo(f"Umpire/{name}", time.localtime()[:6])
            entry.create_system = _UNIX  # macOS keeps the mode of such entries only.
            entry.external_attr = (stat.S_IFREG | (0o755 if name.endswith(".command") else 0o644)) << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return file


if __name__ == "__main__":
    print(*build_launchers(Path(sys.argv[1])), sep="\n")
