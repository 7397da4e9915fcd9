"""The application factory."""

from flask import Flask

from webapp.drawing.resources import TEMPLATES
from webapp.http import (
    assets,
    crowding,
    errors,
    language,
    limits,
    logs,
    proxies,
    quiet_polls,
    request_size,
    security,
    sent_links,
    templating,
)
from webapp.settings import Settings
from webapp.store.db import Database, Unavailable
from webapp.views import BLUEPRINTS
from webapp.views.editor.solutions import Solutions


def build_app(settings: Settings) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=TEMPLATES)
    templating.init_app(app)  # First: Flask makes its Jinja environment only once.
    language.init_app(app)  # Before any guard, which refuses in that language.
    logs.init_app(app)
    errors.init_app(app)
    sent_links.init_app(app)
    # A request passes these in this order, and its reply in the reverse: who is asking, whether
    # she may, whether she has asked for too much, how much she has sent, and whether it must wait.
    proxies.init_app(app, settings)
    security.init_app(app, settings)
    limits.init_app(app, settings)
    request_size.init_app(app)
    crowding.init_app(app)
    assets.init_app(app)
    app.before_request(language.keep_choice)

    database = Database(settings.database())
    try:
        database.prepare()
    except Unavailable as error:
        # Self-contained links need no database, and drafts catch up when it is back.
        app.logger.warning("The database does not answer: %s", error)
    app.extensions.update(settings=settings, database=database, solutions=Solutions())
    quiet_polls.init_app(app, database)

    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app
