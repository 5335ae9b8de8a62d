/** Medics: treatment, and how many a side may field (IV.1). */

import { MINUTE } from "../../lib/time";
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
} from "../core";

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
  const objection = againstPatient(patient, medic) ?? againstMedic(patient, medic, others.length > 0);
  if (context.stoppedBy(objection, patient, { medic: nameOf(medic) }) || patient.medic === medic.id) return;
  become(context, patient, "treating", context.clock(context.number("treatment_minutes") * MINUTE));
  patient.medic = medic.id;
  medic.patients = [...others, patient].map(({ id }) => id);
}

function againstPatient(patient: Subject, medic: Subject): ObjectionCode | null {
  if (patient === medic || patient.role === "medic") return "treat_medic";
  if (patient.reason === "aboard") return "treat_occupant";
  if (patient.reason === "improper_shooting") return "treat_shooter";
  if (is(patient, "walking")) return "treat_walker";
  if (is(patient, "returning", ...HELD)) return "treat_prisoner";
  return is(patient, "at_ccp") ? "treat_at_ccp" : null;
}

function againstMedic(patient: Subject, medic: Subject, busy: boolean): ObjectionCode | null {
  if (medic.vehicle || (medic.role !== "medic" && medic.role !== null)) return "not_a_medic";
  if (is(medic, ...CASUALTY, ...AWAY)) return "medic_out";
  if (busy) return "medic_busy";
  return areEnemies(patient.side, medic.side) && !is(medic, ...HELD) ? "treat_enemy" : null;
}

function treatmentBroken(context: Context, patient: Subject): void {
  if (is(patient, "treating")) become(context, patient, "down");
}

/** A treatment ends by itself, so a man who is still being treated is not done. */
function treatmentFinished(context: Context, patient: Subject): void {
  if (is(patient, "treating") && !context.stoppedBy("treatment_unfinished", patient))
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
    become(context, patient, "down");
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
  const here = [...state.subjects.values()].filter((man) => man.role && man.side === side && !is(man, ...AWAY));
  return { checked_in: strength(here.filter(({ presence }) => presence === "checked_in")), expected: strength(here) };
}
