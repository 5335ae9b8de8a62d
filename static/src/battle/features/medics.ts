/** Medics: treatment, and how many a side may field (IV.1). */

import { MINUTE } from "../../lib/time";
import { sideSetting } from "../../rules/book";
import {
  AWAY,
  areEnemies,
  become,
  CASUALTY,
  type Context,
  catchUp,
  checkIn,
  decisionKey,
  type Feature,
  HELD,
  is,
  nameOf,
  type ObjectionCode,
  type State,
  type Subject,
  subjectNamed,
  workEnds,
} from "../core";
import { bleedOutClock } from "./casualties";

export const feature: Feature<"medics"> = {
  effects: {
    treatment_started: treatmentStarted,
    treatment_broken: treatmentBroken,
    treatment_finished: treatmentFinished,
  },
  onStatusChange: abandonPatients,
};

function treatmentStarted(context: Context<"treatment_started">, patient: Subject): void {
  const medic = subjectNamed(context, context.action.medic, false);
  if (is(medic, "off_field")) checkIn(context, medic);
  const others = patientsOf(context, medic).filter((other) => other !== patient);
  const objection = againstPatient(context, patient, medic) ?? againstMedic(context, patient, medic, others.length > 0);
  if (context.stoppedBy(objection, patient, { medic: nameOf(medic) }) || patient.medic === medic.id) return;
  // His hit was not recorded, and this is the first that is known of it.
  if (!is(patient, "down", "treating")) patient.bleed_out = bleedOutClock(context, patient);
  become(context, patient, "treating", context.clock(context.number("treatment_minutes") * MINUTE));
  patient.medic = medic.id;
  medic.patients = [...others, patient].map(({ id }) => id);
}

const anyoneTreats = ({ state }: Context, { side }: Subject) => sideSetting(state.numbers, "anyone_treats", side);

function againstPatient(context: Context, patient: Subject, medic: Subject): ObjectionCode | null {
  if (patient === medic && anyoneTreats(context, patient)) return "treat_self";
  if (patient === medic || patient.role === "medic") return "treat_medic";
  if (patient.reason === "aboard") return "treat_occupant";
  if (patient.reason === "improper_shooting") return "treat_shooter";
  if (is(patient, "walking")) return patient.clock ? "bled_out" : "treat_walker";
  if (is(patient, "returning", ...HELD)) return "treat_prisoner";
  if (is(patient, "at_ccp")) return "treat_at_ccp";
  const most = sideSetting(context.state.numbers, "treatments_per_life", patient.side) ?? Infinity;
  return patient.treatments >= most ? "treatments_used" : null;
}

function againstMedic(context: Context, patient: Subject, medic: Subject, busy: boolean): ObjectionCode | null {
  if (medic.vehicle || (medic.role !== "medic" && medic.role !== null && !anyoneTreats(context, patient)))
    return "not_a_medic";
  if (is(medic, ...CASUALTY, ...AWAY)) return "medic_out";
  if (busy) return "medic_busy";
  return areEnemies(patient.side, medic.side) && !is(medic, ...HELD) ? "treat_enemy" : null;
}

function treatmentBroken(context: Context, patient: Subject): void {
  if (is(patient, "treating")) breakOff(context, patient);
}

/** His first deadline for bleeding out stands. */
function breakOff(context: Context, patient: Subject): void {
  const due = patient.bleed_out && workEnds(context.state.pauses, patient.bleed_out);
  become(context, patient, due !== null && due <= context.at ? "walking" : "down", patient.bleed_out);
}

/** A treatment ends by itself, so a man who is still being treated is not done. */
function treatmentFinished(context: Context, patient: Subject): void {
  if (!is(patient, "treating") || context.stoppedBy("treatment_unfinished", patient)) return;
  patient.treatments++;
  become(context, patient, "in_play");
}

function patientsOf({ state, at }: Context, medic: Subject): Subject[] {
  const patients = medic.patients.flatMap((id) => state.subjects.get(id) ?? []);
  for (const patient of patients) catchUp(state, patient, at);
  return patients.filter((patient) => patient.medic === medic.id);
}

function abandonPatients(context: Context, medic: Subject): void {
  if (!medic.patients.length) return;
  const patients = patientsOf(context, medic);
  medic.patients = [];
  for (const patient of patients) {
    const [treatment, device] = [patient.cause ?? "", patient.cause_device];
    if (context.decisions.get(decisionKey(treatment, "medic_lost")) === "stand") continue;
    // The phone that timed the treatment may have seen it through without hearing of this.
    if (device !== context.device) {
      const notice = context.conflict("medic_lost", patient, { medic: nameOf(medic) });
      context.notify({
        ...notice,
        action: treatment,
        device,
        against: context.id,
        against_device: context.device,
        ccp: null,
      });
    }
    breakOff(context, patient);
  }
}

export interface Strength {
  men: number;
  medics: number;
  allowed: number;
}

/** `expected` counts those who have yet to check in as well. */
export function medicAllowance(state: State, side: string): { checked_in: Strength; expected: Strength } {
  const strength = (men: Subject[]) => ({
    men: men.length,
    medics: men.filter(({ role }) => role === "medic").length,
    allowed: Math.floor(men.length / Number(state.numbers.men_per_medic)),
  });
  const here = [...state.subjects.values()].filter(
    (man) => man.role && man.side === side && !is(man, ...AWAY) && !(man.out && man.left_play),
  );
  return { checked_in: strength(here.filter(({ presence }) => presence === "checked_in")), expected: strength(here) };
}
