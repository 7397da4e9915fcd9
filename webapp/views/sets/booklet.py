"""A set on paper."""

from flask import Blueprint, render_template

from webapp.http.limits import costly

blueprint = Blueprint("booklet", __name__)


@blueprint.get("/s/<code>/print")
@costly
def booklet(code: str) -> str:
    return render_template("base.html")
