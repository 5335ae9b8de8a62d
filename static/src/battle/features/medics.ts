/** Medics: treatment, and how many a side may field. */

import { MINUTE } from "../../fields/times";
import type { Turn } from "../core/context";
import type { State } from "../core/state";
import { become, patientsOf } from "../core/statuses";
import { AWAY, areEnemies, CASUALTY, HELD, is, nameOf, type Subject } from "../core/subjects";
import type { Code } from "../objections";

export function treatmentStarted(turn: Turn, patient: Subject, medic: Subject): void {
  const others = patientsOf(turn, medic).filter((other) => other !== patient);
  const objection = againstPatient(patient, medic) ?? againstMedic(patient, medic, others.length > 0);
  if (turn.stoppedBy(objection, patient, { medic: nameOf(medic) }) || patient.medic === medic.id) return;
  become(turn, patient, "treating", turn.clock(turn.number("treatment_minutes") * MINUTE));
  patient.medic = medic.id;
  medic.patients = [...others, patient].map(({ id }) => id);
}

function againstPatient(patient: Subject, medic: Subject): Code | null {
  if (patient === medic || patient.role === "medic") return "treat_medic";
  if (patient.reason === "aboard") return "treat_occupant";
  if (patient.reason === "improper_shooting") return "treat_shooter";
  if (is(patient, "walking")) return "treat_walker";
  if (is(patient, "returning", ...HELD)) return "treat_prisoner";
  return is(patient, "at_ccp") ? "treat_at_ccp" : null;
}

function againstMedic(patient: Subject, medic: Subject, busy: boolean): Code | null {
  if (medic.vehicle || (medic.role !== "medic" && medic.role !== null)) return "not_a_medic";
  if (is(medic, ...CASUALTY, ...AWAY)) return "medic_out";
  if (busy) return "medic_busy";
  return areEnemies(patient.side, medic.side) && !is(medic, ...HELD) ? "treat_enemy" : null;
}

export function treatmentBroken(turn: Turn, patient: Subject): void {
  if (is(patient, "treating")) become(turn, patient, "down");
}

/** A treatment ends by itself, so a man who is still being treated is not done. */
export function treatmentFinished(turn: Turn, patient: Subject): void {
  if (is(patient, "treating") && !turn.stoppedBy("treatment_unfinished", patient)) become(turn, patient, "in_play");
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
