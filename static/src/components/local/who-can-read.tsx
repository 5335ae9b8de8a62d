import { Notice } from "../../ui";

/** What everyone should know of an event that has no server. */
export function WhoCanRead() {
  return (
    <Notice title="With no server, the phones hold the only copy">
      <p>Save the log before a phone is lost or wiped.</p>
      <p>
        Whoever scans a joining code, or holds a phone that has, can read the names and the log, and can record as that
        post. Incident notes, partisans and the plan go only to referees. A phone cannot be shut out afterwards.
      </p>
      <p>
        The phone that starts the event changes its names and scenarios. Any referee can amend its rules, or take over
        from that phone.
      </p>
    </Notice>
  );
}
