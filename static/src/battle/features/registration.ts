/** Who is here, on which side and under which tag. */

import {
  type Context,
  checkIn,
  type Feature,
  linkEnds,
  numberOf,
  type ObjectionCode,
  type Subject,
  UNREGISTERED_VEHICLE,
} from "../core";

export const feature: Feature<"registration"> = {
  effects: {
    walk_on: walkOn,
    vehicle_registered: vehicleRegistered,
    side_changed: sideChanged,
    linked,
    tag_replaced: tagReplaced,
  },
};

function walkOn(context: Context<"walk_on">, man: Subject): void {
  const taken = man.vehicle || (man.role !== null && man.name !== context.action.name);
  if (context.stoppedBy(taken ? "tag_taken" : againstSide(context), man)) return;
  man.name = context.action.name;
  man.side = context.action.side ?? null;
  man.unit = context.action.unit ?? "";
  man.role = context.action.role ?? "soldier";
  man.airborne = Boolean(context.action.airborne);
  checkIn(context, man);
}

/** Gives a spare tag to a vehicle, or takes an owner's new answers. */
function vehicleRegistered(context: Context<"vehicle_registered">, vehicle: Subject): void {
  if (context.stoppedBy(vehicle.role ? "tag_taken" : againstSide(context), vehicle)) return;
  const facts = vehicle.vehicle ?? UNREGISTERED_VEHICLE;
  vehicle.name = context.action.name ?? vehicle.name;
  vehicle.vehicle = {
    ...facts,
    category: context.action.category ?? facts.category,
    capture_consent: Boolean(context.action.capture_consent),
    projectile_consent: Boolean(context.action.projectile_consent),
    owner_side: context.action.side ?? facts.owner_side,
  };
  if (context.action.side != null || !context.action.capture_consent) vehicle.side = vehicle.vehicle.owner_side;
}

function sideChanged(context: Context<"side_changed">, subject: Subject): void {
  if (context.stoppedBy(againstSide(context), subject)) return;
  subject.side = context.action.side;
  if (subject.vehicle) subject.vehicle = { ...subject.vehicle, owner_side: subject.side };
}

function againstSide(context: Context): ObjectionCode | null {
  const { side } = context.action;
  return side == null || context.setup.sides.some(({ id }) => id === side) ? null : "unknown_side";
}

/** `buildAliases` has already made the link, unless the tag is someone else's. */
function linked(context: Context, subject: Subject): void {
  isLinked(context, subject);
}

function tagReplaced(context: Context<"tag_replaced">, subject: Subject): void {
  const tag = context.action.tag;
  if (!isLinked(context, subject) || tag === subject.tag) return;
  subject.retired = [...subject.retired.filter((old) => old !== tag), subject.tag];
  subject.tag = tag;
  subject.number = numberOf(context.state.aliases, tag);
}

function isLinked(context: Context, subject: Subject): boolean {
  const [alias, owner] = linkEnds(context.state.aliases, context.action);
  const objection = context.state.aliases.onRoster.has(alias) ? "tag_taken" : "link_beyond_role";
  return alias === owner || !context.stoppedBy(objection, context.state.subjects.get(alias) ?? subject);
}
