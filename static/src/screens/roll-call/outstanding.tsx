import { useMemo } from "preact/hooks";
import { parseTime } from "../../fields/times";
import { counted } from "../../lib/counted";
import { dayAndTime } from "../../lib/time";
import type { Phone } from "../../phone/phone";
import { describeAuthor, usePhone } from "../../session";
import { Button, Notice } from "../../ui";

/** From every scenario, because mines stay on the ground after their scenario ends. */
function minesDown(phone: Phone): string[] {
  const mined = phone.setup.scenarios.filter(({ id }) =>
    phone.actions.some(({ kind, scenario }) => scenario === id && ["mines_laid", "minefield_taped"].includes(kind)),
  );
  return mined
    .flatMap(({ id }) => phone.battle(id).minefields)
    .flatMap(({ name, layer, mines, mines_recovered, taped, tape_recovered }) => {
      const left = [
        mines > mines_recovered && counted(mines - mines_recovered, "mine"),
        taped && !tape_recovered && "tape",
      ];
      return left.some(Boolean) ? `${name}, laid by ${layer}: ${left.filter(Boolean).join(" and ")}` : [];
    });
}

function latestRecords(phone: Phone): string[] {
  const latest = new Map<string, number>();
  for (const { device, at } of phone.actions) {
    if (device && device !== phone.identity.device)
      latest.set(device, Math.max(latest.get(device) ?? 0, parseTime(at)));
  }
  return [...latest].map(([id, at]) => `${describeAuthor(phone, id)}: ${dayAndTime(at, phone.setup.event.timezone)}`);
}

const lines = (texts: string[]) => texts.map((text, place) => <p key={place}>{text}</p>);

/** What else stands between the roll call and going home: mines on the ground, and records on other phones. */
export function Outstanding() {
  const phone = usePhone();
  const [mines, phones] = useMemo(() => [minesDown(phone), latestRecords(phone)], [phone, phone.actions]);
  return (
    <>
      {mines.length > 0 && (
        <Notice tone="warning" title="Still on the ground">
          {lines(mines)}
        </Notice>
      )}
      {!phone.solo && (
        <details>
          <summary>This list has only what has reached this phone</summary>
          <div class="stack gap-2">
            <p>Collect the other phones' records before you trust it. {phones.length > 0 && "The latest from each:"}</p>
            {lines(phones)}
            <Button href="#/relay/scan">Scan another phone</Button>
          </div>
        </details>
      )}
    </>
  );
}
