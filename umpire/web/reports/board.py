"""The live board."""

from flask import Blueprint, g

from umpire.paperwork.board import draw_board
from umpire.paperwork.dossier import Dossier
from umpire.web.desk.forms import Page
from umpire.web.jobs.papers import read_dossier
from umpire.web.reports.pages import page

blueprint = Blueprint("board", __name__)


@blueprint.get("/events/<id:event_id>/board")
def latest(event_id: str) -> Page:
    """No redirect: a screen left on this page moves on to each scenario as it begins."""
    dossier = read_dossier(g.caller)
    periods = list(dossier.periods.values())
    if not periods:
        return page("no_scenario", title="Live board", section="Live board")
    in_play, over = ([period for period in periods if period.phase == phase] for phase in ("in_play", "over"))
    return _board_page(dossier, (in_play or over or periods[:1])[-1].id)


@blueprint.get("/scenarios/<id:scenario_id>/board")
def show(scenario_id: str) -> Page:
    return _board_page(read_dossier(g.caller), scenario_id)


def _board_page(dossier: Dossier, scenario_id: str) -> Page:
    return page("board", board=draw_board(dossier, scenario_id), periods=dossier.periods.values())
