"""Who is who as a replay starts: the roster's subjects, and the aliases with every link made."""

from collections import defaultdict
from collections.abc import Iterable

from umpire.battle.core.actions import Action
from umpire.battle.core.aliases import Aliases, id_of, link_ends
from umpire.battle.core.posts import author_post
from umpire.battle.core.setup import Person, Setup, Vehicle
from umpire.battle.core.subjects import Subject, VehicleFacts
from umpire.battle.core.tags import number_key
from umpire.battle.permissions import may_merge


def build_aliases(setup: Setup, registrations: Iterable[Action]) -> Aliases:
    """A link holds for all time, so that the two tags' records replay as one man's."""
    members: list[Person | Vehicle] = [*setup.people, *setup.vehicles]
    numbers = {**setup.spares, **{member.tag: member.number for member in members}}
    ids = {f"#{number_key(number)}": tag for tag, number in numbers.items()}
    aliases = Aliases(ids, numbers, frozenset(member.tag for member in members))
    earlier: dict[str, list[Action]] = defaultdict(list)
    for action in registrations:
        if action.kind not in ("linked", "tag_replaced"):
            earlier[id_of(aliases, action.subject or "")].append(action)
            continue
        alias, owner = (id_of(aliases, name) for name in link_ends(action))
        if alias != owner and alias not in aliases.on_roster and may_merge(author_post(action), earlier[alias]):
            ids[alias] = owner
            earlier[owner] += earlier.pop(alias)
    return aliases


def roster_subjects(setup: Setup) -> dict[str, Subject]:
    subjects = {
        p.tag: Subject(p.tag, p.tag, p.number, p.name, p.side, p.unit, p.role, p.airborne) for p in setup.people
    }
    for v in setup.vehicles:
        facts = VehicleFacts(v.category, v.model, v.capture_consent, v.projectile_consent, v.side)
        subjects[v.tag] = Subject(v.tag, v.tag, v.number, v.name, v.side, v.unit, vehicle=facts)
    return subjects
