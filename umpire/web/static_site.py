"""The files of a static copy: the field app and the tabletop, for a web host that runs nothing."""

import base64
import hashlib
import json
import re

from flask import Flask
from markupsafe import Markup

from umpire.web import assets, tabletop
from umpire.web.headers import FIELD_APP_POLICY

# Some hosts answer /club with the page of /club/, where relative addresses would miss. A host that has itself taken the
# slash away would do so again, so there only the address bar is changed.
_ADD_SLASH = Markup(
    r"if (!/\/(index\.html)?$/.test(location.pathname)) {"
    r' const url = location.origin + location.pathname.replace(/(\/index)?$/, "/") + location.search + location.hash;'
    ' if (performance.getEntriesByType("navigation")[0]?.redirectCount) history.replaceState(null, "", url);'
    " else location.replace(url); }"
)


def site_files() -> dict[str, bytes]:
    """By path. Each comes after those that it names, so a copy that is being replaced works throughout."""
    built = json.loads((assets.BUILT / "assets.json").read_bytes())
    icons = sorted(file.name for file in assets.BUILT.glob("icon*"))
    names = [*built["field"]["all"], *built["tabletop"]["all"], *built["python"], *icons, "licences.txt", "assets.json"]
    pages = _pages()
    # These pages differ from a server's, so phones must not take them for the same version.
    version = hashlib.sha256(b"".join([built["version"].encode(), *pages.values()])).hexdigest()[:12]
    return {
        **{f"static/{name}": (assets.BUILT / name).read_bytes() for name in names},
        "manifest.webmanifest": (assets.BUILT / "manifest.webmanifest").read_bytes(),
        **pages,
        "sw.js": (assets.BUILT / "sw.js").read_bytes().replace(built["version"].encode(), version.encode()),
    }


def _pages() -> dict[str, bytes]:
    app = Flask("umpire", template_folder=assets.TEMPLATES, static_folder=None)
    app.register_blueprint(assets.blueprint)
    app.jinja_env.globals["static_copy"] = {"policy": Markup(_policy()), "script": _ADD_SLASH}
    with app.app_context():
        return {"tabletop/index.html": tabletop.page("../").encode(), "index.html": assets.field_app("./").encode()}


def _policy() -> str:
    """The server's own. A meta tag cannot forbid framing, and an event may be handed to a server anywhere."""
    digest = base64.b64encode(hashlib.sha256(_ADD_SLASH.encode()).digest()).decode()
    policy = re.sub(r"; frame-ancestors [^;]+", "", FIELD_APP_POLICY)
    return policy.replace("script-src", f"script-src 'sha256-{digest}'")
