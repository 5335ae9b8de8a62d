"""The JSON API under /api/v1."""

from functools import cache

from flask import Flask, Response
from flask_smorest import Api

from umpire.web.access import Access
from umpire.web.api import (
    events,
    handovers,
    house_rules,
    kept_columns,
    log,
    maps,
    recovery,
    reports,
    roster_import,
    rulings,
    scenarios,
    staff,
    tags,
)
from umpire.web.api.routes import Routes
from umpire.web.api.shapes import OBJECT

_MODULES = (
    rulings,
    events,
    roster_import,
    kept_columns,
    tags,
    scenarios,
    house_rules,
    maps,
    log,
    staff,
    recovery,
    handovers,
    reports,
)


def add_api(app: Flask) -> None:
    app.config.update(API_TITLE="Umpire", API_VERSION="1", OPENAPI_VERSION="3.1.0")
    api = Api(app)
    api.register_converter(app.url_map.converters["id"], lambda _: {"type": "string", "pattern": r"^[\w-]{1,64}$"})
    api.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    api.spec.components.schema("Action", log.ACTION_SCHEMA)
    about = Routes("about", "This document")

    @cache
    def document() -> str:
        whole = api.spec.to_dict()
        rulings.document_each_ruling(whole)
        return app.json.dumps(whole)

    @about.add("GET /openapi.json", Access.ANYONE, reply=OBJECT)
    def read_openapi() -> Response:
        """Read the description of the whole API."""
        return Response(document(), mimetype="application/json")

    for group in (*(module.api for module in _MODULES), rulings.odds_api, about):
        api.register_blueprint(group.blueprint)
