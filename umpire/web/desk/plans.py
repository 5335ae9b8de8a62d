"""A scenario's plan: its timeline, the forms for its parts, and its printouts."""

from flask import Blueprint, flash, g, redirect, request, url_for

from umpire.battle.objective_signs import sign_code
from umpire.fields.inputs import InputError, Json
from umpire.reports.tag_sheets import draw_qr
from umpire.rulebooks.starting_plans import STARTING_PLANS
from umpire.services import plan_editing
from umpire.services.errors import ConflictError, unknown
from umpire.services.plan_editing import PlanView, read_plan_view
from umpire.web.desk.editing import merge_edits
from umpire.web.desk.forms import Page, done, form_values, page, showing_errors
from umpire.web.desk.plan_form import LABELS, read_part
from umpire.web.desk.submissions import keep_for_undo, read_kept_for_undo

blueprint = Blueprint("plans", __name__, url_prefix="/scenarios/<id:scenario_id>/plan")
_KIND = "<any(phase, order, hold, check, deed, loss):kind>"


@blueprint.route("", methods=["GET", "POST"])
def show(scenario_id: str) -> Page:
    if request.method == "POST":
        with showing_errors():
            plan_editing.start_plan(scenario_id, **form_values("starting_plan", "first", "second"))
            return done(
                "Here is the plan. Change its names and times to suit your ground.", ".show", scenario_id=scenario_id
            )
    return _plan_page(scenario_id)


@blueprint.route(f"/{_KIND}", methods=["GET", "POST"])
def edit(scenario_id: str, kind: str) -> Page:
    """With no `part`, it adds one. A part's id may hold any character, so it is not in the path."""
    view, part_id = read_plan_view(scenario_id), request.args.get("part")
    stored = view.part(kind, part_id)
    removed = part_id is not None and stored is None
    if request.method == "POST":
        with showing_errors(LABELS):
            if removed and "again" not in request.args:
                raise ConflictError("Someone removed this while your page was open. Save again to put it back.")
            if stored:
                merge_edits(lambda: _form_page(view, kind, stored, removed))
            row = read_part(kind, view.outline)
            _save(scenario_id, kind, part_id, row)
            when = f", at {view.outline.clock.both(row['minute'])}" if "minute" in row else ""
            return done(f"Saved: {row.get('name') or row['title']}{when}.", ".show", scenario_id=scenario_id)
    elif removed:
        flash("That is no longer in the plan.", "warning")
        return redirect(url_for(".show", scenario_id=scenario_id))
    return _form_page(view, kind, stored or {}, removed)


@blueprint.post(f"/{_KIND}/remove")
def remove(scenario_id: str, kind: str) -> Page:
    removed = plan_editing.remove_part(scenario_id, kind, request.form.get("part", ""))
    return done("Removed from the plan.", ".show", scenario_id=scenario_id, undo=keep_for_undo(removed))


@blueprint.post("/clear")
def clear(scenario_id: str) -> Page:
    with showing_errors():
        removed = plan_editing.clear_plan(scenario_id, request.form.get("seen", ""))
        return done("The plan is empty.", ".show", scenario_id=scenario_id, undo=keep_for_undo(removed))
    return _plan_page(scenario_id)


@blueprint.post("/undo")
def undo_removal(scenario_id: str) -> Page:
    with showing_errors():
        plan_editing.put_back(scenario_id, read_kept_for_undo(request.form.get("undo", "")))
        return done("It is back in the plan.", ".show", scenario_id=scenario_id)
    return _plan_page(scenario_id)


@blueprint.get("/print/<any(card, signs, sealed, timed):paper>")
def printout(scenario_id: str, paper: str) -> Page:
    view, side = read_plan_view(scenario_id), request.args.get("side")
    if side is not None and side not in view.outline.sides:
        raise unknown("side", side)
    return page(
        f"print/plan_{paper}.html",
        view=view,
        only_side=side,
        code_of=lambda objective: sign_code(g.event.tag_prefix, objective.id),
        draw_qr=draw_qr,
    )


def _save(scenario_id: str, kind: str, part_id: str | None, row: Json) -> None:
    try:
        plan_editing.save_part(scenario_id, kind, part_id, row)
    except InputError as error:
        # The path is such as objectives.3.at_minutes.0, and the form knows only the field.
        list_name, *rest = error.field.split(".")
        raise InputError(rest[1] if rest[1:] else list_name, error.problem) from None


def _plan_page(scenario_id: str) -> Page:
    return page("desk/plan.html", view=read_plan_view(scenario_id), starting_plans=STARTING_PLANS)


def _form_page(view: PlanView, kind: str, row: Json, removed: bool) -> Page:
    return page("desk/plan_part.html", view=view, kind=kind, row=row, removed=removed, labels=LABELS)
