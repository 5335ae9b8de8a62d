"""Forms that edit what is stored, and never overwrite a change that they have not shown.

A template wraps such a form in `controls.editing_form`, which sends back the value that each control began with.
Its view calls `merge_edits` before it reads the form.
"""

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from flask import g, request
from werkzeug.datastructures import ImmutableMultiDict

from umpire.services.errors import ConflictError, MalformedError

BEGAN_WITH = "began_with"


class Control(NamedTuple):
    label: str
    stored: str
    options: Mapping[str, str]

    def describe(self, value: str) -> str:
        words = self.options.get(value, value)
        return f"“{words}”" if words else "empty"


def note_control(name: str, label: str, stored: object, options: Mapping[str, str] | None = None) -> str:
    """Templates call this for each control that they draw."""
    value = _trimmed(str(stored)) if stored is not None else ""
    if options and value not in options:
        value = next(iter(options))  # What a browser sends when no option is selected.
    g.setdefault("controls", {})[name] = Control(label, value, options or {})
    return ""


def note_editing_form(draw: Callable[[], str]) -> tuple[str, str]:
    """For the templates: the form's markup, and what its controls began with."""
    g.controls = {}
    markup = draw()
    g.edited_controls = g.pop("controls")
    return markup, json.dumps({name: [each.label, each.stored] for name, each in g.edited_controls.items()})


def merge_edits(draw_page: Callable[[], object]) -> set[str]:
    """Merges this user's changes with what is stored now, and leaves the result in `request.form`.

    `draw_page` draws the form from what is stored now. Where both changed one control, this refuses, and the page
    shows both values. Saving again then keeps the user's. Returns the names of the controls that only others changed.
    """
    began_with = _began_with()
    draw_page()
    controls: dict[str, Control] = g.edited_controls
    form, clashes, kept = request.form.copy(), {}, []
    for name, control in controls.items():
        before = began_with[name][1] if name in began_with else None
        typed = _trimmed(form[name]) if name in form else before
        if control.stored not in (before, typed):
            if typed == before:
                form[name] = control.stored
                kept.append(name)
            else:
                clashes[name] = f"Someone else has made this {control.describe(control.stored)}."
    conflicts = [f"{controls[name].label} is now {controls[name].describe(controls[name].stored)}" for name in clashes]
    for name, (label, before) in began_with.items():
        if name not in controls and (typed := _trimmed(form.pop(name, before))) != before:
            conflicts.append(f"{label}, where you put “{typed}”, has been removed")
    request.form = ImmutableMultiDict(form)
    g.clashes, g.kept_changes = clashes, list(dict.fromkeys(controls[name].label for name in kept))
    if conflicts:
        raise ConflictError(
            f"Nothing was saved, because someone else changed this while your page was open. {'. '.join(conflicts)}. "
            "The form still has what you typed. Check it, and save again."
        )
    return set(kept)


def _began_with() -> dict[str, tuple[str, str]]:
    try:
        return {name: (str(label), str(value)) for name, (label, value) in json.loads(request.form[BEGAN_WITH]).items()}
    except (KeyError, ValueError, TypeError, AttributeError, RecursionError):
        raise MalformedError("This form is out of date. Reload it and try again.") from None


def _trimmed(text: str) -> str:
    return text.replace("\r\n", "\n").strip()
