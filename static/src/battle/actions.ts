/** An action: one dated line of the event's log. `umpire/battle/kinds.py` declares what each kind holds. */

/** What a screen asks to have recorded. The phone adds the id, the time and its own marks. */
export interface Draft {
  kind: string;
  /** RFC 3339. Given only to backdate. */
  at?: string;
  scenario?: string;
  /** A tag, `#214` for a typed number, or `~xxxx` with a `label` for someone with no tag. */
  subject?: string;
  label?: string;
  /** A referee's reason for going against a rule. */
  override?: string;
  /** `State.version` when it was recorded. */
  version?: string;
  [field: string]: unknown;
}

export interface Action extends Draft {
  id: string;
  at: string;
  /** Missing for the organiser's desk or API token. */
  device?: string;
  count?: number;
  clock?: number;
  offset?: number;
  /** Marks a public form, which gives way to the full record. */
  withheld?: boolean;
}
