"""Every procedure, and seeded situations and settings made from their declarations."""

from umpire.fields.inputs import REQUIRED, Choice, Count, Counts, Flag, Group, Measure, Several, fields_of
from umpire.rulebooks.loader import describe_settings, load
from umpire.rules.tabletop import GAMES

PROCEDURES = {f"{book}/{procedure.id}": procedure for book, game in GAMES.items() for procedure in game}


def decide(name, situation, settings=None, roll=None):
    return PROCEDURES[name].decide(load(name.split("/")[0], settings), situation, roll)


def any_situation(fields, random, ceiling):
    """`ceiling` caps the counts; with none, they run to their declared limits."""
    return {
        name: _any_value(field.input, random, ceiling)
        for name, field in fields.items()
        if name != "dice" and (field.default is REQUIRED or random.random() < 0.5)
    }


def any_settings(book_id, random):
    chosen = [setting for setting in describe_settings(book_id) if random.random() < 0.4]
    return {
        s["name"]: random.choice(s["options"])[0] if "options" in s else random.randint(s["least"], s["most"])
        for s in chosen
    }


def _any_value(kind, random, ceiling):
    match kind:
        case Flag():
            return random.random() < 0.6
        case Counts():
            return {name: random.randint(0, 3) for name in kind.options}
        case Choice():
            return random.choice(list(kind.options))
        case Measure():
            return kind.least + random.choice([0, 2, 3.5, 6, 10, random.randint(0, 130) / 2])
        case Count():
            most = min(kind.most, ceiling or kind.most)
            return random.choice([most, random.randint(max(kind.least, -most), most), min(kind.least + 1, most)])
        case Group():
            return any_situation(fields_of(kind.of), random, ceiling)
        case Several():
            return [_any_value(kind.each, random, ceiling) for _ in range(random.choice([0, 2, kind.most]))]
    raise AssertionError(f"no generator for {kind}")
