/** Which function gives each kind of action its effect, and who is in a position to be affected. */

import * as men from "../features/casualties";
import * as ccp from "../features/ccp";
import * as support from "../features/fire-missions";
import * as guns from "../features/guns";
import * as medics from "../features/medics";
import * as minefields from "../features/minefields";
import * as registration from "../features/registration";
import * as play from "../features/scenario";
import * as structures from "../features/structures";
import * as vehicles from "../features/vehicles";
import { postOf } from "../permissions";
import { find } from "./aliases";
import type { Turn } from "./context";
import { shownPresent } from "./presence";
import { become, meet } from "./statuses";
import { is, type Subject, UNREGISTERED_VEHICLE } from "./subjects";

type OnSubject = Record<string, (turn: Turn, subject: Subject) => void>;

const ON_SCENARIO: Record<string, (turn: Turn) => void> = {
  paused: play.paused,
  resumed: play.resumed,
  scenario_started: play.scenarioStarted,
  scenario_ended: play.scenarioEnded,
  scenario_amended: play.scenarioAmended,
  announced: play.announced,
  approved: play.approved,
  ruled: play.ruled,
  overruled: play.overruled,
  ccp_moved: ccp.ccpMoved,
  minefield_taped: minefields.minefieldTaped,
  mines_laid: minefields.minesLaid,
  mines_recovered: minefields.minesRecovered,
  lane_begun: minefields.laneBegun,
  bangalore_fired: minefields.bangaloreFired,
  lane_shot: minefields.laneShot,
  lane_shelled: minefields.laneShelled,
  lane_opened: minefields.laneOpened,
  structure_destroyed: structures.structureDestroyed,
  structure_repaired: structures.structureRepaired,
  gun_declared: guns.gunDeclared,
  gun_fired: guns.gunFired,
  burst_started: guns.burstStarted,
  burst_stopped: guns.burstStopped,
  ammo_run: guns.ammoRun,
  mission_called: support.missionCalled,
  mission_resolved: support.missionResolved,
};
const ON_ROSTER: OnSubject = {
  walk_on: registration.walkOn,
  vehicle_registered: registration.vehicleRegistered,
  side_changed: registration.sideChanged,
  tag_replaced: registration.tagReplaced,
  linked: registration.linked,
  checked_in: registration.checkedIn,
  signed_out: registration.signedOut,
  incident: registration.signedOut,
  withdrawn: registration.withdrawn,
  ejected: registration.ejected,
  ejection_lifted: registration.ejectionLifted,
};
const ON_EITHER: OnSubject = {
  arrived: ccp.arrived,
  acknowledged: ccp.acknowledged,
  sent_out: ccp.sentOut,
  dropped: men.dropped,
};
const ON_MAN: OnSubject = {
  ...ON_EITHER,
  hit: men.hit,
  walked: men.walked,
  sent_to_ccp: men.sentToCcp,
  captured: men.captured,
  released: men.released,
  executed: men.released,
  treatment_started: treatmentStarted,
  treatment_broken: medics.treatmentBroken,
  treatment_finished: medics.treatmentFinished,
  clearer_joined: minefields.clearerJoined,
  clearer_left: minefields.clearerLeft,
};
const ON_VEHICLE: OnSubject = {
  ...ON_EITHER,
  hit: vehicles.knockedOut,
  knocked_out: vehicles.knockedOut,
  driven_off: vehicles.drivenOff,
  disengaged: vehicles.disengaged,
  wreck_left: vehicles.wreckLeft,
  wreck_moved: vehicles.wreckMoved,
  retrieved: vehicles.retrieved,
  captured: vehicles.captured,
  released: vehicles.released,
};
// These put a man who had left play back into it.
const SIGHTINGS = new Set([
  "arrived",
  "hit",
  "sent_to_ccp",
  "captured",
  "treatment_started",
  "dropped",
  "clearer_joined",
  "knocked_out",
  "driven_off",
]);

export function takeEffect(turn: Turn): void {
  const { kind, subject: name } = turn.action;
  const [onScenario, onRoster] = [ON_SCENARIO[kind], ON_ROSTER[kind]];
  cancelSignOuts(turn);
  if (onScenario) onScenario(turn);
  // A kind from a newer release is carried, and changes nothing.
  else if (name != null && (onRoster || ON_MAN[kind] || ON_VEHICLE[kind])) {
    const subject = meet(turn, name);
    subject.name ||= turn.optional("label");
    if (onRoster) onRoster(turn, subject);
    else if (isOnTheField(turn, subject)) affect(turn, subject);
  }
}

function cancelSignOuts({ state, action }: Turn): void {
  for (const name of shownPresent(action)) {
    const subject = find(state, name);
    if (subject?.presence === "signed_out") subject.presence = "checked_in";
  }
}

function isOnTheField(turn: Turn, subject: Subject): boolean {
  const { kind } = turn.action;
  const { status } = subject;
  if (status !== "off_field" && status !== "removed" && status !== "withdrawn") return true;
  if (kind === "sent_out" && status === "removed") {
    const post = turn.device === null ? null : postOf(turn.device);
    turn.notify({ ...turn.flag("ejected_sent_out", subject), ccp: post?.ccp ?? null });
  }
  if (!SIGHTINGS.has(kind) || (status !== "off_field" && turn.stoppedBy(status, subject))) return false;
  if (status === "removed") become(turn, subject, "in_play");
  registration.checkedIn(turn, subject);
  return true;
}

function affect(turn: Turn, subject: Subject): void {
  const { kind } = turn.action;
  const unregistered = subject.role === null && subject.vehicle === null;
  if (unregistered && !ON_MAN[kind] && is(subject, "in_play", "ready")) subject.vehicle = UNREGISTERED_VEHICLE;
  const effect = (subject.vehicle ? ON_VEHICLE : ON_MAN)[kind];
  if (effect) effect(turn, subject);
  else turn.stoppedBy(subject.vehicle ? "not_a_man" : "not_a_vehicle", subject);
}

function treatmentStarted(turn: Turn, patient: Subject): void {
  const medic = meet(turn, turn.text("medic"), false);
  if (is(medic, "off_field")) registration.checkedIn(turn, medic);
  medics.treatmentStarted(turn, patient, medic);
}
