"""The organiser's desk: pages that need no script, and call the same jobs as the API."""

from flask import Blueprint

from umpire.paperwork.changes import shown
from umpire.paperwork.words import counted
from umpire.web.desk import (
    chart,
    colours,
    details,
    door,
    events,
    importing,
    local_time,
    posts,
    roster,
    rules,
    scenarios,
    staff,
    tags,
)
from umpire.web.desk.guard import guard

blueprint = Blueprint("desk", __name__, url_prefix="/desk")
blueprint.register_blueprint(door.blueprint)
for _pages in (events, details, roster, importing, tags, scenarios, rules, chart, staff):
    blueprint.register_blueprint(guard(_pages.blueprint))
blueprint.add_app_template_global(colours.colour_mode)
for _filter in (counted, shown, posts.post_of_phone, *local_time.FILTERS):
    blueprint.add_app_template_filter(_filter)
