/** An action: one dated line of the event's log. Each feature's Python module declares what its kinds hold. */

import { type CommonFields, type Declaration, type FieldsOfKind, KINDS, type Kind } from "../../generated/actions";

type FieldName = { [K in Kind]: keyof FieldsOfKind[K] }[Kind];
/** Lets any field be read from any action, and refuses a draft that sets another kind's field. */
type OtherFields<K extends Kind> = { [Name in Exclude<FieldName, keyof FieldsOfKind[K]>]?: undefined };

/**
 * What a screen asks to have recorded. The phone adds the id, the time and its stamps; `at` is given only to backdate.
 * A `subject` is a tag, `#214` for a typed number, or `~xxxx` with a `label` for someone with no tag.
 */
export type Draft<K extends Kind = Kind> = K extends Kind
  ? { kind: K; id?: string; at?: string } & FieldsOfKind[K] & OtherFields<K> & CommonFields
  : never;

/** A draft that lacks a field, such as the `subject` that a screen adds once someone is picked. */
export type DraftWithout<Name extends FieldName, K extends Kind = Kind> = K extends Kind ? Omit<Draft<K>, Name> : never;

/** `withheld` marks a public form, which gives way to the full record. */
export type Action<K extends Kind = Kind> = Draft<K> & { id: string; at: string; withheld?: boolean };

/** An action with its id and time ready to compare. */
export interface TimedAction {
  id: string;
  at: number;
  action: Action;
}

/** Undefined for a kind from a newer release, which is carried but changes nothing. */
export function declarationOf(kind: string): Declaration | undefined {
  return Object.hasOwn(KINDS, kind) ? KINDS[kind as Kind] : undefined;
}
