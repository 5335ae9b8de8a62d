"""The live board."""

from flask import Blueprint, g, request

from umpire.services.boards import read_board
from umpire.services.plans import release_score
from umpire.services.scenarios import read_scenario, read_scenarios
from umpire.web.desk.forms import Page, done, page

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
    has_objectives = bool((read_scenario(board.scenario.id).plan or {}).get("objectives"))
    return page("reports/board.html", board=board, periods=periods, has_objectives=has_objectives)


@blueprint.post("/scenarios/<id:scenario_id>/board/score")
def release(scenario_id: str) -> Page:
    released = request.form.get("released") == "yes"
    release_score(scenario_id, released=released)
    where = "on the board, for all staff" if released else "off the board"
    message = f"The score of {read_scenario(scenario_id).name} is {where}."
    return done(message, ".show", scenario_id=scenario_id)
