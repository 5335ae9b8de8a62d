import { useMemo, useState } from "preact/hooks";
import { AnimatedCode } from "../../components/relay/animated-code";
import type { Phone } from "../../phone/phone";
import { type Contents, pack } from "../../phone/relay/bundle";
import { FrameEncoder } from "../../phone/relay/frames";
import { usePhone } from "../../session";
import { Screen } from "../../ui";
import { Toggle } from "../../ui/toggle";
import { holdsSecrets, recordsIn, WhichRecords } from "./contents";
import { isQuick } from "./quick";
import { StaysHere } from "./stayed-behind";

/** The roster goes too, unless that would keep two people standing there for long. */
function usualContents({ store, local }: Phone): Contents {
  const contents = { records: "recent", setup: true, confidential: false } as const;
  // With no server, older records reach other phones in no other way.
  if (local && isQuick(pack(store, { ...contents, records: "all" }))) return { ...contents, records: "all" };
  return { ...contents, setup: isQuick(pack(store, contents)) };
}

export function Show() {
  const phone = usePhone();
  const [contents, setContents] = useState(() => usualContents(phone));
  // Packed once. If it followed the log, every sync would make the other phone start again.
  const { summary, encoder, secrets, behind } = useMemo(() => {
    const bundle = pack(phone.store, contents);
    return {
      summary: recordsIn(bundle),
      encoder: new FrameEncoder(JSON.stringify(bundle)),
      secrets: holdsSecrets(phone),
      behind: bundle.undelivered?.length ?? 0,
    };
  }, [phone, contents]);
  const choose = (choice: Partial<Contents>) => setContents({ ...contents, ...choice });
  return (
    <Screen title="My records" back="#/relay" aside={<strong>{summary}</strong>}>
      <AnimatedCode encoder={encoder} now={() => phone.now()} />
      <StaysHere count={behind} />
      <WhichRecords
        among={phone.local ? (["recent", "all"] as const) : (["unsent", "recent", "all"] as const)}
        value={contents.records}
        onChange={(records) => choose({ records })}
      />
      <Toggle label="With the roster and scenarios" checked={contents.setup} onChange={(setup) => choose({ setup })} />
      {secrets && (
        <Toggle
          label="A referee is scanning"
          hint="Adds the plan, the score, incident notes and who is a partisan."
          checked={contents.confidential}
          onChange={(confidential) => choose({ confidential })}
        />
      )}
    </Screen>
  );
}
