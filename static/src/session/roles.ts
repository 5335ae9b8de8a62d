import { isReferee, KINDS, type Kind, type Post, postOf, type Role, type Setup } from "../battle";
import type { Phone } from "../phone/phone";

const ROLE_NAMES: Record<Role, string> = {
  organiser: "Organiser",
  referee: "Referee",
  marshal: "Marshal",
  medic: "Medic",
  gate: "Gate",
};

export function mayRecord({ identity }: Phone, kind: Kind): boolean {
  return KINDS[kind].roles.includes(identity.role);
}

export function postOfPhone({ identity }: Phone): Post {
  return { role: identity.role as Role, ccp: identity.ccp };
}

export function isRefereesPhone(phone: Phone): boolean {
  return isReferee(postOfPhone(phone).role);
}

/** "Marshal, Allied CCP", or with a name "Ann (Marshal, Allied CCP)". */
export function describePost({ ccps }: Setup, { role, ccp }: Post, name = ""): string {
  const place = ccps.find(({ id }) => id === ccp)?.name;
  const at = (title: string) => (place ? `${title}, ${place}` : title);
  // A phone that gave no name is called after its role.
  if (!name || name.startsWith(ROLE_NAMES[role])) return at(name || ROLE_NAMES[role]);
  return `${name} (${at(ROLE_NAMES[role])})`;
}

/** Who made a record. A phone that has never synced is described by the post in its id. */
export function describeAuthor({ setup, identity }: Phone, device: string | null | undefined): string {
  if (!device) return "the organiser's desk";
  if (device === identity.device) return "this phone";
  const post = postOf(device);
  return post ? describePost(setup, post, setup.devices.find(({ id }) => id === device)?.name) : "an unknown phone";
}
