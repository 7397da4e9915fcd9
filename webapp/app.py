"""The application factory."""

import logging

from flask import Flask

from webapp import memory
from webapp.drawing import resources
from webapp.http import assets, errors, limits, logs, proxies, request_size, security, templating
from webapp.settings import Settings
from webapp.store.db.database import Database, Unavailable
from webapp.views import api
from webapp.views.editor import edits as sync
from webapp.views.editor import files, insight, plain_form, share
from webapp.views.editor import page as editor
from webapp.views.editor import proposals as design
from webapp.views.library import shelf as library
from webapp.views.play import page as play
from webapp.views.play import pictures
from webapp.views.sets import composer as sets

_BLUEPRINTS = (
    security,
    limits,
    request_size,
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
    logs.hide_secrets()
    memory.use_one_heap()
    app = Flask(__name__, static_folder=None, template_folder=resources.TEMPLATES)
    app.wsgi_app = proxies.behind_proxies(app.wsgi_app, settings.proxies())  # type: ignore[method-assign, assignment]
    largest_request = settings.max_request_mb * 2**20
    app.config.update(
        MAX_CONTENT_LENGTH=largest_request,
        MAX_FORM_MEMORY_SIZE=largest_request,
        MAX_FORM_PARTS=2_000,
    )
    app.jinja_environment = templating.Templates
    templating.equip(app.jinja_env)

    database = Database(settings.database())
    try:
        database.prepare()
    except Unavailable as error:
        # Self-contained links need no database, and drafts catch up when it is back.
        logging.getLogger(__name__).warning("The database does not answer: %s", error)
    app.extensions.update(settings=settings, database=database)
    limits.equip(app, settings, database)

    for module in _BLUEPRINTS:
        app.register_blueprint(module.blueprint)
    return app
