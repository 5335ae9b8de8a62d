"""The page that walks a volunteer through trusting the certificate of `umpire serve --lan`."""

from dataclasses import dataclass

from flask import Flask, Response, redirect, render_template, request
from werkzeug.wrappers import Response as BaseResponse

from umpire.web import assets
from umpire.web.headers import add_headers


@dataclass(frozen=True)
class CertificatePage:
    authority: bytes
    title: str
    fingerprint: str
    hosts: list[str]
    """The `.local` name, then the addresses that the certificate covers."""
    port: int


def create_certificate_app(certificate: CertificatePage) -> Flask:
    """It goes over plain http, so it serves this page and its files, and nothing of any event."""
    app = Flask(__name__, template_folder=assets.TEMPLATES, static_folder=None)
    app.add_template_global(assets.entry_tags)
    app.add_url_rule("/static/<name>", view_func=assets.built_file)
    app.after_request(add_headers)

    @app.get("/")
    def page() -> str:
        name, *addresses = certificate.hosts
        reached_by = request.host.rpartition(":")[0]
        return render_template(
            "public/certificate.html",
            certificate=certificate,
            android="Android" in request.user_agent.string,
            by_name=f"https://{name}:{certificate.port}/",
            by_address=f"https://{reached_by}:{certificate.port}/" if reached_by in addresses else None,
        )

    @app.get("/umpire.crt")
    def authority() -> Response:
        # Safari offers to install only this type. Android must be given a plain file, to be chosen in Settings.
        if "Android" not in request.user_agent.string:
            return Response(certificate.authority, mimetype="application/x-x509-ca-cert")
        saved = {"Content-Disposition": 'attachment; filename="umpire.crt"'}
        return Response(certificate.authority, mimetype="application/octet-stream", headers=saved)

    @app.errorhandler(404)
    def redirect_home(_error: Exception) -> BaseResponse:
        return redirect("/")

    return app
