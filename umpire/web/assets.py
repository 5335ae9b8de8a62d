"""Serves the field app and the built scripts and styles."""

import gzip
import json
import mimetypes
import re
from functools import lru_cache
from pathlib import Path

from flask import Blueprint, Response, render_template, request
from markupsafe import Markup
from werkzeug.exceptions import NotFound

from umpire.fields.inputs import Json
from umpire.web.headers import FIELD_APP_POLICY

_PACKAGE = Path(__file__).parent.parent
# A wheel has these folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = _ROOT / "templates"
BUILT = _ROOT / "static" / "dist"
_HASHED_NAME = re.compile(r"-[A-Z0-9]{8}\.\w+$")
_TYPES = {".js": "text/javascript", ".wasm": "application/wasm", ".webmanifest": "application/manifest+json"}
# Not the module's functions: on Windows they read the registry, which often calls a stylesheet plain text.
_PYTHONS_TYPES = mimetypes.MimeTypes()

blueprint = Blueprint("assets", __name__)


@blueprint.get("/")
def field_page() -> Response:
    return Response(field_app(), headers={"Content-Security-Policy": FIELD_APP_POLICY})


def field_app(root: str = "/") -> str:
    return render_template("public/field.html", root=root)


@blueprint.get("/static/<name>")
@blueprint.get("/<any('sw.js', 'manifest.webmanifest'):name>")
def built_file(name: str) -> Response:
    file = BUILT / name
    if not re.fullmatch(r"\w[\w.-]{0,99}", name, re.ASCII) or not file.is_file():
        raise NotFound
    gzipped = request.accept_encodings["gzip"] > 0
    content = _compressed(file, file.stat().st_mtime_ns) if gzipped else file.read_bytes()
    response = Response(content, mimetype=_TYPES.get(file.suffix) or _PYTHONS_TYPES.guess_type(name)[0])
    if gzipped:
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if _HASHED_NAME.search(name) else "no-cache"
    return response


@blueprint.app_template_global()
def entry_tags(name: str, root: str = "/") -> Markup:
    """The stylesheet and scripts of one file in `static/src/entries`."""
    entry: Json = json.loads((BUILT / "assets.json").read_bytes())[name]
    tags = [Markup('<link rel="modulepreload" href="{}static/{}">').format(root, file) for file in entry["preload"]]
    if entry["style"]:
        tags.append(Markup('<link rel="stylesheet" href="{}static/{}">').format(root, entry["style"]))
    if entry["script"]:
        tags.append(Markup('<script type="module" src="{}static/{}"></script>').format(root, entry["script"]))
    return Markup("\n").join(tags)


@lru_cache(maxsize=256)
def _compressed(file: Path, _modified: int) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6, mtime=0)
