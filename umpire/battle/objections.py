"""What is said when a rule objects: its paragraph, the reason and the next step."""

from umpire.fields.inputs import Json

OBJECTIONS: dict[str, tuple[str, str, str]] = {
    "hit_at_ccp": ("I.7.6", "{name} is at the CCP, out of the fighting.", "Check the tag. The wait is not extended."),
    "hit_prisoner": (
        "I.3.1",
        "{name} is a prisoner, and fire after “hands up” has no effect.",
        "If he was shot while held, record an execution.",
    ),
    "enemy_ccp": (
        "I.7.7",
        "{name} came to an enemy CCP, so no clock starts.",
        "Send him to {to}, or change his side if he was lent.",
    ),
    "sent_out_early": ("I.6.3", "{name} has not served the dead time.", "Keep him until his time."),
    "capture_casualty": (
        "I.3.1",
        "{name} is a casualty, and only the living can be captured.",
        "Let him go to his CCP.",
    ),
    "capture_friend": ("I.3.1", "{name} is on the captors' own side.", "Check the tag."),
    "treat_medic": ("IV.1.2", "{name} is a medic, and no medic can be treated.", "Send him to the CCP."),
    "treat_walker": ("IV.1.0", "{name} has left the spot where he fell.", "Send him on to the CCP."),
    "treat_occupant": ("III.5.2", "{name} was aboard a vehicle that was knocked out.", "Send him to the CCP."),
    "treat_shooter": (
        "IV.3.4.1",
        "{name} shot a civilian without cause, so no medic may help him.",
        "Send him to the CCP.",
    ),
    "treat_prisoner": (
        "I.3.5",
        "{name} was taken prisoner, and needs no medic.",
        "He is back in play on reaching his own CCP.",
    ),
    "treat_at_ccp": ("I.6.4", "{name} is already at the CCP.", "He serves his dead time there."),
    "not_a_medic": ("IV.1.0", "{medic} is not a medic.", "Fetch a medic, or send {name} to the CCP."),
    "medic_out": ("IV.1.0", "{medic} is out of action himself.", "Fetch another medic, or send {name} to the CCP."),
    "medic_busy": ("IV.1.2", "{medic} already has a patient.", "Wait, or break off that treatment."),
    "treat_enemy": (
        "IV.1.2",
        "{medic} may treat the enemy only while he is their prisoner.",
        "Fetch a medic of {name}'s own side.",
    ),
    "treatment_unfinished": (
        "IV.1.0",
        "{name} has not had the medic's full time.",
        "Stay with him. The clock revives him by itself.",
    ),
    "drop_casualty": ("IV.2.1.2", "{name} is out of action.", "Leave him out of the drop."),
    "drop_not_airborne": ("IV.2.1.1", "{name} is not in an airborne unit.", "He goes in on foot."),
    "drop_again": ("IV.2.1.3", "{name} has no drop left in this scenario.", "He goes in on foot."),
    "drop_after_combat": ("IV.2.1.2", "{name} has already been in combat in this scenario.", "He goes in on foot."),
    "removed": ("I.3.1", "{name} has been ejected.", "Keep him out of play and call a referee. He can still sign out."),
    "withdrawn": ("III.1.3", "{name} has been withdrawn by its owner.", "Check it in again first."),
    "tag_taken": ("I.0", "That tag already belongs to {name}.", "Use a spare tag."),
    "link_beyond_role": (
        "I.0",
        "{name} has been registered or ejected, so this post cannot make him another man.",
        "Ask a referee to link them.",
    ),
    "unknown_side": ("I.0", "The action on {name} needs one of this event's sides.", "Record it again with the side."),
    "not_a_man": ("III.2", "{name} is a vehicle.", "Check the tag."),
    "not_a_vehicle": ("III.2", "{name} is not a vehicle.", "Check the tag."),
    "no_consent": (
        "III.1.3",
        "The owner of {name} has not agreed to its capture.",
        "Leave it where it is. Only the owner can allow this.",
    ),
    "retrieved_early": (
        "III.5.3",
        "{name} has not served its time.",
        "Leave the wreck until its time, or take it to the CCP.",
    ),
    "enemy_present": ("III.5.1", "The enemy holds the ground round {name}.", "Fight for it, or wait until they leave."),
    "tape_not_allowed": (
        "V.1.1.1",
        "This scenario gives that side no tape for minefields.",
        "The organiser can set an allowance.",
    ),
    "tape_short": (
        "V.1.1.1",
        "The field needs {tape} yd of tape, and the side has {left} yd left.",
        "Make it smaller.",
    ),
    "tape_late": (
        "V.1.1.1",
        "Taped fields are laid before play begins.",
        "Use real mines, or mark it as laid before play.",
    ),
    "mines_outside_play": ("V.1.2.1", "Real mines are laid only during play.", "Wait for the start."),
    "mines_inside_tape": ("V.1.2.1", "Real mines may not go inside a taped field.", "Lay them elsewhere."),
    "too_many_mines": (
        "V.2.3",
        "That is more than the {left} still out in this field.",
        "Count again, or check which field they came from.",
    ),
    "clearer_out": ("V.2.1", "{name} is out of action and cannot clear mines.", "Send another man."),
    "torpedo_spent": ("V.2.1(3)", "Torpedo {torpedo} has already been fired in this scenario.", "Use another."),
    "clearing_range": (
        "V.2.1(4)",
        "Small arms clear mines only from {nearest} to {furthest} yd.",
        "Move, and fire again.",
    ),
    "shell_too_small": (
        "V.2.1(4)",
        "A round of that bore has no burst that clears mines.",
        "Count it as small-arms fire.",
    ),
    "lane_unfinished": ("V.2.1", "Part of the lane is still mined.", "Go on clearing. It opens by itself."),
    "demolition_outside_play": ("V.3.2", "Structures are destroyed only during play.", "Wait for the start."),
    "will_not_burn": ("V.3.5", "Only a wooden bridge can be burnt.", "Use a charge."),
    "petrol_short": ("V.3.5", "That is too little water marked as petrol.", "Fetch more, or use a charge."),
    "too_much_canister": ("II.1.1.1", "Canister may be {most} of that load at most.", "Declare less."),
    "no_canister": ("II.1.1.1", "{gun} has no canister left.", "Take the empties to the CCP."),
    "no_rounds": ("II.1.4.3", "{gun} has no rounds left.", "Take the empties to the CCP."),
    "reloading": ("I.9.1", "{gun} is reloading.", "Hold fire until the clock runs out."),
    "no_boxes": ("I.9.2", "{gun} has opened its last box.", "Take the empty boxes to the CCP."),
    "enemy_resupply": ("II.1.4.4", "{gun} can be resupplied only at its own side's CCP.", "Send the runner to {to}."),
    "support_not_allowed": ("II.3.1", "This scenario does not allow that support.", "The organiser can allow it."),
    "missions_spent": ("II.3.1", "That side has used all such missions.", "The organiser can allow more."),
    # Notices: records that sit badly together, though no action was refused.
    "medic_lost": (
        "IV.1.0",
        "{medic} was out of action before {name}'s treatment was done, so the log shows {name} still down.",
        "If he is already back in play, make the revival count rather than call him in.",
    ),
    "ejected_sent_out": (
        "I.3.1",
        "{name} was sent out from the CCP after being ejected.",
        "The ejection stands. Find him and take him out of play.",
    ),
    "two_calls": (
        "I.5.2",
        "Two referees disagree about {name}: {first}, then {second}.",
        "The head referee decides. Undo the call that is wrong.",
    ),
    "repeated_claim": (
        "I.3.5",
        "{name} has now claimed {claims} times to have been a prisoner, with no capture on record.",
        "No penalty follows. Have a word if it seems odd.",
    ),
    "retired_tag": (
        "I.0",
        "{name} was booked in on a tag that has been replaced.",
        "Check who is carrying the old tag.",
    ),
}

EJECTED_UNDER = {"vehicle_abuse": "III.1.7", "false_answer": "IV.3.5.2"}
"""An objection to an ejected man cites the paragraph of its ground, where that has its own."""

CANNOT_STAND = frozenset(
    {
        "tag_taken",
        "link_beyond_role",
        "unknown_side",
        "not_a_man",
        "not_a_vehicle",
        "no_consent",
        "too_many_mines",
        "shell_too_small",
        "ejected_sent_out",
        "two_calls",
        "repeated_claim",
        "retired_tag",
    }
)
"""No override beats these: an owner's consent, a record that makes no sense, and notices with nothing to allow."""


def describe_objections() -> Json:
    return {
        code: {"rule": rule, "message": message, "next": next_step, "can_stand": code not in CANNOT_STAND}
        for code, (rule, message, next_step) in OBJECTIONS.items()
    }
