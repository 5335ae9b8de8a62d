import { isReferee, type Post, postOf } from "../battle/rights";
import type { Role, Setup } from "../battle/setup";
import type { Phone } from "../sync/phone";

const ROLE_NAMES: Record<Role, string> = {
  organiser: "Organiser",
  referee: "Referee",
  marshal: "Marshal",
  medic: "Medic",
  gate: "Gate",
};

const HOME_AREAS: Record<string, string> = { marshal: "ccp", medic: "clocks", gate: "gate" };

/** A phone opens on its user's own job. */
export function homeArea({ identity }: Phone): string {
  return HOME_AREAS[identity.role] ?? "rulings";
}

export function mayRecord({ identity, setup }: Phone, kind: string): boolean {
  return setup.kinds[kind]?.roles.some((role) => role === identity.role) ?? false;
}

export function postOfPhone({ identity }: Phone): Post {
  return { role: identity.role as Role, ccp: identity.ccp };
}

export function isRefereesPhone(phone: Phone): boolean {
  return isReferee(postOfPhone(phone).role);
}

/** "Marshal, Allied CCP". */
export function describePost({ ccps }: Setup, { role, ccp }: Post): string {
  const place = ccps.find(({ id }) => id === ccp)?.name;
  return place ? `${ROLE_NAMES[role]}, ${place}` : ROLE_NAMES[role];
}

/** Who made a record. A spare phone that the server has yet to meet is known by the post in its id. */
export function describeAuthor({ setup, identity }: Phone, device: string | null | undefined): string {
  if (!device) return "the organiser's desk";
  if (device === identity.device) return "this phone";
  const post = postOf(device);
  const job = post ? describePost(setup, post) : "unknown post";
  const name = setup.devices.find(({ id }) => id === device)?.name;
  return name && name !== job ? `${name} (${job})` : job;
}
