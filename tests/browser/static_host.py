"""A plain web host for static copies."""

import re

from werkzeug import Request, Response
from werkzeug.utils import redirect

from umpire.web.site_folder import write_site
from umpire.web.static_site import site_files

_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class StaticHost:
    """It knows few types, and answers /club with the page of /club/. It can cut a file short, or strip slashes."""

    def __init__(self, folder):
        self.folder, self.asked = folder, []
        self.cuts_short, self.strips_slashes = None, False

    def publish(self, path, release=None):
        """A `release` of one capital gives every script and the tabletop's rules a new name, as a later build would."""

        def renamed(text):
            text = re.sub(rb"(?<!worker)-[A-Z0-9]{8}(?=\.js)", rb"\g<0>" + release.encode(), text)
            return re.sub(rb"tabletop-rules-[A-Z0-9]{8}", rb"\g<0>" + release.encode(), text)

        files = site_files()
        if release:
            is_text = re.compile(r"(?!.*pyodide).*\.(js|html|json)").fullmatch
            files = {renamed(k.encode()).decode(): renamed(v) if is_text(k) else v for k, v in files.items()}
            files["sw.js"] = re.sub(rb'(?<=")[0-9a-f]{12}(?=")', release.encode(), files["sw.js"])
        write_site(self.folder / path, files)

    @Request.application
    def __call__(self, request):
        self.asked.append(request.path)
        if self.strips_slashes and request.path.endswith("/"):
            return redirect(request.path.rstrip("/"))
        file = self.folder / request.path.lstrip("/")
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file():
            return Response("Not found", 404)
        content = file.read_bytes()
        if self.cuts_short and self.cuts_short in file.name:
            content = content[:1000]
        return Response(content, mimetype=_TYPES.get(file.suffix, "application/octet-stream"))
