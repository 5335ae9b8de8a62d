export type ProblemCode =
  | "offline"
  | "login_page"
  | "busy"
  | "revoked"
  | "unknown_token"
  | "unknown_event"
  | "refused"
  | "storage"
  | "not_loaded";

/** Why the phone could not sync. The message is shown to the user. */
export class SyncProblem extends Error {
  constructor(
    readonly code: ProblemCode,
    message: string,
  ) {
    super(message);
  }
}

export const revoked = () =>
  new SyncProblem(
    "revoked",
    "This phone, or the one that gave it its post, is revoked. Its records are safe: ask the organiser to reinstate it.",
  );
