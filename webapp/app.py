"""The application factory."""

import logging

from flask import Flask

from webapp import resources
from webapp.settings import Settings
from webapp.store.database import Database, Unavailable
from webapp.views import (
    api,
    assets,
    design,
    editor,
    errors,
    files,
    insight,
    library,
    pictures,
    plain_form,
    play,
    security,
    sets,
    share,
    sync,
    templating,
)

_BLUEPRINTS = (
    security,
    errors,
    assets,
    editor,
    sync,
    plain_form,
    insight,
    design,
    files,
    share,
    play,
    sets,
    pictures,
    library,
    api,
)


def build_app(settings: Settings) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=resources.TEMPLATES)
    largest_request = settings.max_request_mb * 2**20
    app.config.update(
        MAX_CONTENT_LENGTH=largest_request,
        MAX_FORM_MEMORY_SIZE=largest_request,
        MAX_FORM_PARTS=2_000,
    )
    templating.equip(app.jinja_env)

    database = Database(settings.database())
    try:
        database.prepare()
    except Unavailable as error:
        # Self-contained links need no database, and drafts catch up when it is back.
        logging.getLogger(__name__).warning("The database does not answer: %s", error)
    app.extensions.update(settings=settings, database=database)

    for module in _BLUEPRINTS:
        app.register_blueprint(module.blueprint)
    return app
