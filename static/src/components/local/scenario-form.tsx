/** When a new scenario starts, and its rules. */

import { useMemo } from "preact/hooks";
import type { Setup } from "../../battle";
import { calendarDate } from "../../lib/dates";
import type { Json } from "../../lib/json";
import { clockTime, MINUTE } from "../../lib/time";
import { browser } from "../../phone/browser";
import { addScenario } from "../../phone/local/setup-parts";
import { describeChanges } from "../../session/action-text";
import { Section, Segmented, TextField } from "../../ui";
import { faultSentence } from "../forms/answers";
import { readChanges, settingFields } from "../settings/changes";
import { SettingsForm } from "../settings/settings-form";

export interface ScenarioAnswers {
  /** Null for a scenario that starts at once. */
  when: { date: string; time: string } | null;
  edits: Json;
}

const WHEN = [
  { value: false, label: "Now" },
  { value: true, label: "Later" },
];

/** The answers as `addScenario` takes them. `problem` says what stops that. */
export function useScenarioAnswers(setup: Setup, { when, edits }: ScenarioAnswers, now: number) {
  const starts_at = when ? new Date(`${when.date}T${when.time}`).getTime() : now - (now % MINUTE);
  const day = Number.isNaN(starts_at) ? now : starts_at;
  // The book's own numbers depend on the day of the week.
  const numbers = useMemo(
    () => addScenario({ ...setup, scenarios: [] }, { name: "", starts_at: day }, browser()).numbers,
    [setup, day],
  );
  const fields = settingFields(setup.rulebook.settings, setup.sides);
  const { changes, fault } = readChanges(fields, numbers, edits);
  const problem = Number.isNaN(starts_at)
    ? "Give the date and time of the start."
    : fault && faultSentence(fields, fault);
  return { setup, starts_at, settings: changes, problem, form: { fields, numbers, fault } };
}

interface ScenarioFormProps {
  answers: ScenarioAnswers;
  read: ReturnType<typeof useScenarioAnswers>;
  now: number;
  onChange: (answers: ScenarioAnswers) => void;
}

export function ScenarioForm({ answers, read: { setup, settings, form }, now, onChange }: ScenarioFormProps) {
  const { when, edits } = answers;
  const zone = setup.event.timezone;
  const setWhen = (next: ScenarioAnswers["when"]) => onChange({ ...answers, when: next });
  const tomorrow = { date: calendarDate(now + 24 * 60 * MINUTE, zone), time: `${clockTime(now, zone).slice(0, 2)}:00` };
  const changes = describeChanges(setup, settings, { ...form.numbers, ...settings }).join("; ");
  return (
    <>
      <Segmented
        label="Play starts"
        options={WHEN}
        value={when !== null}
        onChange={(later) => setWhen(later ? (when ?? tomorrow) : null)}
      />
      {when && (
        <div class="row">
          <TextField label="Date" kind="date" value={when.date} onChange={(date) => setWhen({ ...when, date })} />
          <TextField label="Time" kind="time" value={when.time} onChange={(time) => setWhen({ ...when, time })} />
        </div>
      )}
      <Section title="Rules">
        <p>
          {changes
            ? `The book, with these changes. ${changes}.`
            : `As in the book, with ${form.numbers.dead_minutes} min dead time.`}
        </p>
        <details>
          <summary>Change the rules</summary>
          <div class="stack">
            <SettingsForm {...form} edits={edits} onChange={(next) => onChange({ ...answers, edits: next })} />
          </div>
        </details>
      </Section>
    </>
  );
}
