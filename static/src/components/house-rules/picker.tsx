/** Chooses the rules to play by: the book, a club's that this phone has, an example, a file or another phone's. */

import { useRef, useState } from "preact/hooks";
import { InputError } from "../../fields/inputs";
import { EXAMPLES } from "../../generated/house-rules-examples";
import type { ClubRules } from "../../phone/house-rules/resolve";
import { useStored } from "../../session";
import { Button, MenuSection } from "../../ui";
import { useAttempt } from "../../ui/use-attempt";
import { FrameScanner } from "../relay/frame-scanner";

const MOST_KEPT = 5;
const loadToml = () => import("../../phone/house-rules/file");

/** The rules that a file or another phone gave, latest first. */
export const useKeptRules = () => useStored<ClubRules[]>("house-rules", []);

export function HouseRulesPicker({ onPick }: { onPick: (rules: ClubRules | null) => unknown }) {
  const [kept, setKept] = useKeptRules();
  const [scanning, setScanning] = useState(false);
  const [attempt, fault] = useAttempt();
  const input = useRef<HTMLInputElement>(null);
  const pick = async (rules: ClubRules | null) => onPick(rules);
  const keep = async (read: Promise<ClubRules>) => {
    const rules = await read.catch((error) => {
      throw error instanceof InputError && error.field === "file" ? new Error(error.problem) : error;
    });
    setKept((before) => [rules, ...before.filter(({ name }) => name !== rules.name)].slice(0, MOST_KEPT));
    await pick(rules);
  };
  const chosen = async () => {
    const picker = input.current as HTMLInputElement;
    const file = picker.files?.[0];
    if (file) await attempt(keep(loadToml().then(({ openFile }) => openFile(file))));
    picker.value = "";
  };
  const scanned = async (text: string) => {
    if (text.startsWith("{")) throw new Error("That code holds records. On that phone, open More, then House rules.");
    await keep(loadToml().then(({ readFile }) => readFile(text)));
    setScanning(false);
  };
  if (scanning) {
    return (
      <>
        <p>On the other phone, open More, then House rules, then Show to another phone.</p>
        <FrameScanner onText={scanned} />
        <Button onClick={() => setScanning(false)}>Stop scanning</Button>
      </>
    );
  }
  const item = (rules: ClubRules) => ({ title: rules.name, onClick: () => attempt(pick(rules)) });
  const book = { title: "No house rules", hint: "The TMHS book", onClick: () => attempt(pick(null)) };
  return (
    <>
      <input ref={input} type="file" hidden onChange={chosen} />
      <div class="row">
        <Button onClick={() => input.current?.click()}>Load a file</Button>
        <Button onClick={() => setScanning(true)}>Scan a phone</Button>
      </div>
      {fault}
      <MenuSection title="On this phone" items={[...kept.map(item), book]} />
      <MenuSection title="Examples" items={(EXAMPLES as ClubRules[]).map(item)} />
    </>
  );
}
