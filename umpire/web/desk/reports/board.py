"""The live board."""

from flask import Blueprint, g

from umpire.services.boards import read_board
from umpire.services.scenarios import read_scenarios
from umpire.web.desk.forms import Page, page

blueprint = Blueprint("board", __name__)


@blueprint.get("/events/<id:event_id>/board")
def latest(event_id: str) -> Page:
    """No redirect: a screen left on this page moves on to each scenario as it begins."""
    if not read_scenarios(event_id):
        return page("reports/no_scenario.html", title="Live board", section="Live board")
    return show(None)


@blueprint.get("/scenarios/<id:scenario_id>/board")
def show(scenario_id: str | None) -> Page:
    board, periods = read_board(g.caller, scenario_id)
    return page("reports/board.html", board=board, periods=periods)
