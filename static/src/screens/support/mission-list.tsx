import type { Mission } from "../../battle";
import { useNow, usePhone } from "../../session";
import { Countdown, Section } from "../../ui";
import { missionName, resultOf } from "./missions";

export function MissionList({ title, missions }: { title: string; missions: Mission[] }) {
  const { setup } = usePhone();
  if (!missions.length) return null;
  return (
    <Section title={title}>
      <ul class="list">
        {missions.map((mission) => (
          <li key={mission.id}>
            <a class="list-button list-row spread mission-link" href={`#/support/${mission.id}`}>
              <strong>{missionName(setup, mission)}</strong>
              {mission.resolved ? <span class="muted">{resultOf(mission)?.call}</span> : <TimeToGo mission={mission} />}
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function TimeToGo({ mission: { due_at } }: { mission: Mission }) {
  const now = useNow();
  if (due_at === null) return <span>Paused</span>;
  return due_at <= now ? <span>Due now</span> : <Countdown until={due_at} now={now} />;
}
