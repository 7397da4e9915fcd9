"""Sets."""

from flask import Blueprint

blueprint = Blueprint("sets", __name__)
