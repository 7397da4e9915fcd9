"""The app, and beside it at /bare/ a Flask app that only commits one row to the same database."""

from flask import Flask
from sqlalchemy import Column, MetaData, Table, Text
from werkzeug.middleware.dispatcher import DispatcherMiddleware

import webapp.app

_build_app = webapp.app.build_app
_rows = Table("bench_rows", MetaData(), Column("text", Text))


def _build_both(settings):
    app, bare = _build_app(settings), Flask(__name__)
    database, insert = app.extensions["database"], _rows.insert()

    @bare.post("/setup")
    def create_table():
        with database.write() as connection:
            _rows.create(connection, checkfirst=True)
        return ""

    @bare.post("/row")
    def commit_row():
        with database.write() as connection:
            connection.execute(insert, {"text": "row"})
        return ""

    app.wsgi_app = DispatcherMiddleware(app.wsgi_app, {"/bare": bare})
    return app


def install():
    webapp.app.build_app = _build_both


def create_app():
    install()
    return webapp.create_app()
