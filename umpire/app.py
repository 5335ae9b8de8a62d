"""Creates the Flask app."""

from pathlib import Path

from flask import Flask, appcontext_pushed, current_app, g
from flask.json.provider import DefaultJSONProvider
from sqlalchemy import Engine
from werkzeug.routing import BaseConverter

from umpire.fields.inputs import Json
from umpire.services.limits import RateLimit
from umpire.store import database
from umpire.store.health import HealthCheck
from umpire.store.startup import open_store
from umpire.web import assets, desk, tabletop
from umpire.web.api import add_api
from umpire.web.compression import compress
from umpire.web.errors import handle_errors
from umpire.web.security import configure_security


class _Id(BaseConverter):
    regex = r"[A-Za-z0-9_-]{1,64}"


class _OrderedJson(DefaultJSONProvider):
    sort_keys = False


def create_app(
    folder: Path,
    *,
    database_url: str | None = None,
    secret: str | None = None,
    public_url: str | None = None,
    certificate_url: str | None = None,
    proxies: int = 0,
) -> Flask:
    """Opens the store: the SQLite file in `folder`, unless there is a `database_url`.

    Given the `secret` of a store that has been opened, it does not, so a new worker starts while the database is away.
    """
    app = Flask("umpire", template_folder=assets.TEMPLATES, static_folder=None)
    app.json = _OrderedJson(app)
    app.url_map.converters["id"] = _Id
    app.url_map.merge_slashes = False
    app.config.update(
        PUBLIC_URL=public_url and public_url.rstrip("/"), CERTIFICATE_URL=certificate_url, RATE_LIMIT=RateLimit()
    )
    engine = database.new_engine(database.database_url(folder, database_url))
    app.secret_key = secret or open_store(engine, folder)
    _use_engine_in_app_context(app, engine)
    configure_security(app, proxies)
    app.after_request(compress)
    add_api(app)
    app.register_blueprint(assets.blueprint)
    app.register_blueprint(desk.blueprint)
    app.register_blueprint(tabletop.blueprint)
    app.config["HEALTH_CHECK"] = HealthCheck()
    app.add_url_rule("/healthz", view_func=_health)
    handle_errors(app)
    return app


def _use_engine_in_app_context(app: Flask, engine: Engine) -> None:
    def enter(_app: Flask) -> None:
        g.engine_token = database.current_engine.set(engine)

    app.extensions["engine"] = appcontext_pushed.connect(enter, app)  # The signal holds only a weak reference.
    app.teardown_appcontext(lambda _error: database.current_engine.reset(g.engine_token))


def _health() -> Json:
    current_app.config["HEALTH_CHECK"].run(database.engine())
    return {"status": "ok"}
