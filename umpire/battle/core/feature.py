"""How a feature declares its actions, its objections and its slices of the state."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import GenericAlias
from typing import Any, Generic, Literal, TypedDict, TypeVar, Unpack

from umpire.battle.core.action_fields import COMMON, LABEL, TAG
from umpire.battle.core.actions import Action
from umpire.battle.core.context import Context, Objection, SubjectEffect
from umpire.battle.core.privacy import is_sign_out
from umpire.battle.core.setup import Setup
from umpire.battle.core.state import State
from umpire.fields.inputs import Field, Fields, Input

T = TypeVar("T")
Effect = Callable[[Context], None]
Scope = Literal["scenario", "event"]
Target = Literal["man", "vehicle", "either", "anyone"]
"""All but "anyone" must be on the field for the action to have its effect."""
Shows = Literal["nothing", "on_site", "in_play"]


@dataclass(frozen=True)
class Kind:
    """A kind of action."""

    effect: Callable[..., None]
    target: Target | None
    roles: tuple[str, ...]
    fields: Mapping[str, Input | Field] = field(default_factory=dict)
    """Its own. One that is not `optional` is required."""
    words: Sequence[str] = ()
    """Its line in the log: the first phrase whose gaps can be filled, or else its own name.

    `{field}` is a field as it stands, `{field:form}` is what it refers to, and a part in `[brackets]` is dropped if
    its gap is empty.
    """
    scope: Scope = "scenario"
    shows: Shows = "on_site"
    """What it proves of those whom it names. "on_site" cancels a sign-out; "in_play" also returns a man to play."""
    bystanders: Mapping[str, str] = field(default_factory=dict)
    """The fields that name people other than its subject, each with its line in their timelines."""
    retroactive: bool = False
    """Whether it changes how earlier actions replay."""

    @cached_property
    def own_fields(self) -> Fields:
        given = {"subject": TAG, **self.fields} if self.target else self.fields
        own = {name: each if isinstance(each, Field) else Field(each) for name, each in given.items()}
        return {**own, "label": LABEL} if "subject" in own else own

    @cached_property
    def all_fields(self) -> Fields:
        """All that it may hold but `id`, `kind` and `at`."""
        return {**self.own_fields, **COMMON}

    def names_in(self, action: Action) -> list[str]:
        """The tags of everyone whom an action of this kind names."""
        names = [action.subject] if action.subject else []
        for bystander in self.bystanders:
            named = action.fields.get(bystander, ())
            names += [named] if isinstance(named, str) else named
        return names

    def shown_present(self, action: Action) -> list[str]:
        """Those whom it shows to be on the site, even if a rule refused it."""
        return [] if self.shows == "nothing" or is_sign_out(action) else self.names_in(action)


class KindOptions(TypedDict, total=False):
    fields: Mapping[str, Input | Field]
    words: Sequence[str]
    scope: Scope
    shows: Shows
    bystanders: Mapping[str, str]
    retroactive: bool


@dataclass(frozen=True)
class Slice(Generic[T]):
    """One feature's part of the state."""

    name: str
    holds: object
    """Its type on the phone, where a dictionary of things is a list."""
    start: Callable[[Setup], T]
    shown: Callable[[T], object] | None
    """What the API gives of it, under its name."""

    def of(self, state: State) -> T:
        value: T = state.slices[self.name]
        return value

    def set(self, state: State, value: T) -> None:
        state.slices[self.name] = value


@dataclass
class Feature:
    phrases: Mapping[str, str] = field(default_factory=dict)
    """Words for the values of a field, which `{field:phrase}` looks up."""
    objections: dict[str, Objection] = field(default_factory=dict)
    kinds: dict[str, Kind] = field(default_factory=dict)
    slices: list[Slice[Any]] = field(default_factory=list)
    status_hooks: list[SubjectEffect] = field(default_factory=list)
    time_hooks: list[Callable[[State], None]] = field(default_factory=list)

    def action(self, roles: tuple[str, ...], **options: Unpack[KindOptions]) -> Callable[[Effect], Effect]:
        """Declares a kind of action, named after the function that gives its effect."""
        return self._declare(None, roles, options)

    def action_on(
        self, target: Target, roles: tuple[str, ...], **options: Unpack[KindOptions]
    ) -> Callable[[SubjectEffect], SubjectEffect]:
        """Declares a kind of action that has a `subject`, whom its effect is given."""
        return self._declare(target, roles, options)

    def objection(self, code: str, rule: str, message: str, next_step: str, **options: bool) -> None:
        """Declares words that an effect raises by their code. `options` are those of `Objection`."""
        self.objections[code] = Objection(rule, message, next_step, **options)

    def slice(
        self, name: str, holds: object, start: Callable[[Setup], T], shown: Callable[[T], object] | None = None
    ) -> Slice[T]:
        declared = Slice(name, holds, start, shown)
        self.slices.append(declared)
        return declared

    def collection(self, name: str, of: type[T]) -> Slice[dict[str, T]]:
        """A slice that starts empty, and holds each thing under the id of the action that made it."""
        return self.slice(name, GenericAlias(list, of), lambda _setup: {}, lambda things: list(things.values()))

    def list_of(self, name: str, of: type[T], shown: Callable[[list[T]], object] | None = None) -> Slice[list[T]]:
        """A slice that starts as an empty list."""
        return self.slice(name, GenericAlias(list, of), lambda _setup: [], shown)

    def on_status_change(self, hook: SubjectEffect) -> SubjectEffect:
        """Runs when an action has given someone any status but `in_play`."""
        self.status_hooks.append(hook)
        return hook

    def as_time_passes(self, hook: Callable[[State], None]) -> Callable[[State], None]:
        """Runs after the last action, to bring the feature's clocks up to `state.at`."""
        self.time_hooks.append(hook)
        return hook

    def _declare(self, target: Target | None, roles: tuple[str, ...], options: KindOptions) -> Callable[[Any], Any]:
        def declare(effect: Callable[..., None]) -> Callable[..., None]:
            self.kinds[effect.__name__] = Kind(effect, target, roles, **options)
            return effect

        return declare
