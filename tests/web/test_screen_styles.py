"""A screen of the field app loads no other screen's styles."""

import json
import re

from tests.support.twin import ROOT
from umpire.web.assets import BUILT

SCREENS = ROOT / "static" / "src" / "screens"


def _loaded_with(script, found):
    """The text of a script and of all that it imports before it runs, by name."""
    found[script] = (BUILT / script).read_text(encoding="utf-8")
    for name in re.findall(r'(?:from|import)"\./([\w-]+\.js)"', found[script]):
        if name not in found:
            _loaded_with(name, found)
    return found


def _classes(styles):
    return set(re.findall(r"\.([a-z][\w-]*)(?=[^{}]*\{)", styles))


def test_a_screen_loads_only_its_own_styles():
    field = json.loads((BUILT / "assets.json").read_bytes())["field"]
    sheets = {file: _classes(file.read_text(encoding="utf-8")) for file in (ROOT / "static" / "src").rglob("*.css")}
    first = _classes((BUILT / field["style"]).read_text(encoding="utf-8"))
    assert "button" in first
    assert not first & {"stepper", "toggle", "log-line"}
    owners = {}
    for screen in SCREENS.iterdir():
        own = set().union(*(names for file, names in sheets.items() if file.parent == screen))
        owners |= dict.fromkeys(
            own.difference(*(names for file, names in sheets.items() if file.parent != screen)), screen.name
        )
    styled = set()
    core = "".join(_loaded_with(field["script"], {}).values())
    for screen, script in re.findall(r'screens/([\w-]+)/index\.tsx":\(\)=>import\("\./(.+?)"', core):
        rules = re.findall(r"@media all\{(.*?),\w+\.cssRules", "".join(_loaded_with(script, {}).values()))
        loaded = {owners[name] for name in first | _classes("".join(rules)) if name in owners}
        assert loaded <= {screen}, screen
        styled |= loaded
    assert {"ccp", "assault", "gate"} <= styled
