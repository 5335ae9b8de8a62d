/** Which of the organiser's kept columns a phone may hold. They pass between phones only in a hand-over. */

import type { ColumnKind, KeptColumn, Role, Setup } from "../battle";

/** The twin of `READERS` in `services/kept_columns.py`. */
const READERS: Record<ColumnKind, Role[]> = {
  check: ["organiser", "gate"],
  contact: ["organiser", "referee"],
  note: ["organiser", "gate"],
};

/** The kinds of column that the event keeps and this role may see. */
export function kindsFor({ column_kinds = [] }: Setup, role: Role): ColumnKind[] {
  return column_kinds.filter((kind) => READERS[kind]?.includes(role));
}

/** The columns of `setup` that this role may see. Each kind comes from the first of the sources that has it. */
export function columnsFor(setup: Setup, role: Role, ...sources: (KeptColumn[] | undefined)[]): KeptColumn[] {
  const ofKind = (kind: ColumnKind) => sources.map((columns = []) => columns.filter((each) => each.kind === kind));
  return kindsFor(setup, role).flatMap((kind) => ofKind(kind).find(({ length }) => length) ?? []);
}

/** Whether the event keeps columns of this kind for the role, and the phone has yet to get them from the server. */
export function lacksColumns(setup: Setup, role: Role, kind: ColumnKind): boolean {
  return kindsFor(setup, role).includes(kind) && !setup.columns?.some((column) => column.kind === kind);
}
