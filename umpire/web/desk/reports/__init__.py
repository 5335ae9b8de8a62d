"""The desk's pages for the day itself and after it: briefing, live board, roll call and report."""

from flask import Blueprint

from umpire.web.desk.guard import guard
from umpire.web.desk.reports import after_action, board, briefing, roll_call, signed_out

blueprint = Blueprint("reports", __name__, url_prefix="/desk")
for _pages in (briefing, board, roll_call, signed_out, after_action):
    blueprint.register_blueprint(guard(_pages.blueprint))
