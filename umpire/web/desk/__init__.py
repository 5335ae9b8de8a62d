"""The organiser's desk: pages that need no script, and call the same jobs as the API."""

from flask import Blueprint

from umpire.web.desk import (
    chart,
    details,
    door,
    events,
    forms,
    importing,
    local_time,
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
for _filter in (forms.counted, local_time.age, local_time.day_and_time, local_time.for_input):
    blueprint.add_app_template_filter(_filter)
