"""The organiser's desk: pages that need no script, and call the same jobs as the API."""

from flask import Blueprint

from umpire.reports.plurals import counted
from umpire.reports.settings_text import format_setting
from umpire.services.absent import read_absent
from umpire.web.desk import (
    chart,
    colours,
    details,
    editing,
    events,
    filters,
    importing,
    login,
    posts,
    recovery,
    roster,
    rules,
    scenarios,
    staff,
    tags,
)
from umpire.web.desk.guard import guard
from umpire.web.desk.reports import after_action, board, briefing, roll_call, signed_out

blueprint = Blueprint("desk", __name__, url_prefix="/desk")
blueprint.register_blueprint(login.blueprint)
_PREPARATION = (events, details, roster, importing, tags, scenarios, rules, chart, staff, recovery)
for _pages in (*_PREPARATION, briefing, board, roll_call, signed_out, after_action):
    blueprint.register_blueprint(guard(_pages.blueprint))
for _global in (read_absent, colours.colour_mode, editing.note_control, editing.note_editing_form):
    blueprint.add_app_template_global(_global)
for _filter in (counted, format_setting, recovery.tally, posts.post_of_phone, *filters.FILTERS):
    blueprint.add_app_template_filter(_filter)
