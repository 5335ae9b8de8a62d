"""Fills in a book's sentences, and describes throws."""

from string import Formatter

from umpire.rules.tabletop.dice import Throw


class _Sentences(Formatter):
    """`{n:hit|hits}` chooses by number, and an id such as `light_cover` is written as words."""

    def format_field(self, value: object, format_spec: str) -> str:
        if "|" in format_spec:
            one, many = format_spec.split("|")
            return one if value == 1 else many
        return format(value, format_spec).replace("_", " ")


fill = _Sentences().format


def describe_throw(throw: Throw) -> str:
    """A line of working, such as `3 D6 for hits, needing 5 or 6: 2, 5, 6; 2 made.`"""
    count = sum(map(len, throw.groups))
    name = throw.die.name if count == 1 else f"{count} {throw.die.name.replace(' die', ' dice')}"
    separator = ", " if count == len(throw.groups) else " / "
    faces = separator.join(" & ".join(map(str, group)) for group in throw.groups)
    need = f", needing {throw.need}" if throw.need else ""
    return f"{name[0].upper()}{name[1:]} for {throw.purpose}{need}: {faces}{_result(throw)}."


def _result(throw: Throw) -> str:
    score = sum(throw.scores)
    if not throw.need:
        at_face_value = all(group == (worth,) for group, worth in zip(throw.groups, throw.scores, strict=True))
        return f"; {score} in all" if at_face_value and len(throw.groups) > 1 else ""
    if len(throw.groups) == 1:
        return "; made" if score else "; not made"
    return f"; {score} made"
