/** Reads a form's edits to a scenario's settings. */

import { type Field, InputError, readInput } from "../../fields/inputs";
import type { Json } from "../../lib/json";
import type { SettingDescription } from "../../rules/book";
import type { Fault } from "../forms/answers";

export type SettingField = Field & SettingDescription;

/** Safety rules cannot be changed, and the penetration chart is edited at the desk. */
export function settingFields(settings: SettingDescription[]): SettingField[] {
  return settings.flatMap((setting) =>
    setting.safety || setting.type === "chart" ? [] : [{ ...setting, required: setting.value !== null, default: null }],
  );
}

/** What differs from `numbers`, checked as the server will check it. */
export function readChanges(
  fields: SettingField[],
  numbers: Json,
  edits: Json,
): { changes: Json; fault: Fault | null } {
  const changes: Json = {};
  try {
    for (const field of fields.filter(({ name }) => name in edits)) {
      const edit = edits[field.name];
      if (edit === null && field.required) throw new InputError(field.name, "cannot be left empty");
      const value = edit === null ? null : readInput(field, edit, field.name);
      if (value !== (numbers[field.name] ?? null)) changes[field.name] = value;
    }
    return { changes, fault: null };
  } catch (fault) {
    if (fault instanceof InputError) return { changes, fault };
    throw fault;
  }
}
