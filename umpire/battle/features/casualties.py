"""Men who are hit, and their walk to the CCP."""

from umpire.battle.core.action_fields import TAG, one_of, optional
from umpire.battle.core.clocks import Clock
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import MEDICS
from umpire.battle.core.statuses import become
from umpire.battle.core.subjects import FIGHTING, Subject
from umpire.battle.features.ccp import out_of_reach
from umpire.battle.features.vehicles import knocked_out
from umpire.fields.times import MINUTE
from umpire.rules.book import side_setting

feature = Feature()


@feature.action_on(
    "either",
    MEDICS,
    shows="in_play",
    fields={
        "cause": optional(
            one_of("Cause", "fire", "blast", "mine", "ambush", "assault", "talked_to_casualty", "ignored_ccp_warning")
        )
    },
)
def hit(context: Context, subject: Subject) -> None:
    if subject.vehicle:
        knocked_out(context, subject)
        return
    objection = out_of_reach(subject)
    if not context.stopped_by(objection, subject) and (objection or subject.status in FIGHTING):
        fall(context, subject)


def fall(context: Context, man: Subject) -> None:
    """No medic can treat a medic (IV.1.2), so he sets off at once."""
    if man.role == "medic":
        become(context, man, "walking")
    else:
        man.bleed_out = bleed_out_clock(context, man)
        become(context, man, "down", man.bleed_out)


def bleed_out_clock(context: Context, man: Subject) -> Clock | None:
    minutes = side_setting(context.state.numbers, "bleed_out_minutes", man.side)
    return None if minutes is None else context.clock(minutes * MINUTE)


@feature.action_on("man", MEDICS, words=["set off for the CCP"])
def walked(context: Context, man: Subject) -> None:
    if man.status in ("down", "treating"):
        become(context, man, "walking")


@feature.action_on(
    "man",
    MEDICS,
    shows="in_play",
    fields={"reason": one_of("Reason", "improper_shooting", "foul_carry", "aboard"), "vehicle": optional(TAG)},
    words=["sent to the CCP ({reason:code})"],
)
def sent_to_ccp(context: Context, man: Subject) -> None:
    """A casualty whom no medic may treat."""
    if not context.stopped_by(out_of_reach(man), man) and man.status not in ("walking", "returning"):
        become(context, man, "walking", reason=context.fields["reason"])
