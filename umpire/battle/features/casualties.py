"""Men who are hit, and their walk to the CCP."""

from umpire.battle.core.action_fields import TAG, one_of, optional
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import MEDICS
from umpire.battle.core.statuses import become
from umpire.battle.core.subjects import FIGHTING, Subject
from umpire.battle.features.ccp import out_of_reach
from umpire.battle.features.vehicles import knocked_out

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
    become(context, man, "walking" if man.role == "medic" else "down")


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
