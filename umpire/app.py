"""Creates the Flask app."""

from collections.abc import Callable
from pathlib import Path

from flask import Flask, Response, appcontext_pushed, current_app, g, request
from flask.json.provider import DefaultJSONProvider
from flask_compress import Compress
from sqlalchemy import Engine
from werkzeug.routing import BaseConverter

from umpire.fields.inputs import Json
from umpire.services.limits import RateLimit
from umpire.store import database
from umpire.store.health import HealthCheck
from umpire.store.startup import open_store
from umpire.web import assets, desk, tabletop
from umpire.web.api import add_api
from umpire.web.empty_polls import answer_empty_polls
from umpire.web.errors import handle_errors
from umpire.web.security import configure_security


class _Id(BaseConverter):
    regex = r"[A-Za-z0-9_-]{1,64}"


def create_app(
    folder: Path,
    *,
    database_url: str | None = None,
    secret: str | None = None,
    public_url: str | None = None,
    certificate_url: Callable[[], str] | None = None,
    proxies: int = 0,
) -> Flask:
    """Opens the store: the SQLite file in `folder`, unless there is a `database_url`.

    With the `secret` of a store that is already open, it skips that, so a worker can start while the database is down.
    """
    app = Flask("umpire", template_folder=assets.TEMPLATES, static_folder=None)
    app.json = DefaultJSONProvider(app)
    app.json.sort_keys = False
    app.url_map.converters["id"] = _Id
    app.url_map.merge_slashes = False
    app.config.update(
        PUBLIC_URL=public_url and public_url.rstrip("/"), CERTIFICATE_URL=certificate_url, RATE_LIMIT=RateLimit()
    )
    engine = database.new_engine(database.database_url(folder, database_url))
    app.secret_key = secret or open_store(engine, folder)
    _use_engine_in_app_context(app, engine)
    configure_security(app, proxies)
    _compress_json(app)
    add_api(app)
    app.register_blueprint(assets.blueprint)
    app.register_blueprint(desk.blueprint)
    app.register_blueprint(tabletop.blueprint)
    app.config["HEALTH_CHECK"] = HealthCheck()
    app.add_url_rule("/healthz", view_func=_health)
    handle_errors(app)
    if database.is_sqlite(engine):
        answer_empty_polls(app, engine)
    return app


def _use_engine_in_app_context(app: Flask, engine: Engine) -> None:
    def enter(_app: Flask) -> None:
        g.engine_token = database.current_engine.set(engine)

    app.extensions["engine"] = appcontext_pushed.connect(enter, app)  # The signal holds only a weak reference.
    app.teardown_appcontext(lambda _error: database.current_engine.reset(g.engine_token))


def _compress_json(app: Flask) -> None:
    """A phone's first sync may cross a poor hotspot. Pages stay plain, since they mix secrets and input (BREACH)."""
    app.config.update(COMPRESS_MIMETYPES=["application/json"], COMPRESS_ALGORITHM="gzip", COMPRESS_LEVEL=1)
    app.config.update(COMPRESS_REGISTER=False, COMPRESS_STREAMS=False, COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False)
    compress = Compress(app)

    # The library's own hook would cost an empty poll 9% of its speed, and it ignores "gzip;q=0".
    @app.after_request
    def compress_if_large(response: Response) -> Response:
        wanted = (response.content_length or 0) > 2_048 and request.accept_encodings["gzip"]
        return compress.after_request(response) if wanted else response


def _health() -> Json:
    current_app.config["HEALTH_CHECK"].run(database.engine())
    return {"status": "ok"}
