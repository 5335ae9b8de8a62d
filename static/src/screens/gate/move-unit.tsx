import { useState } from "preact/hooks";
import type { State, Subject } from "../../battle";
import { useRecord } from "../../components/recording/use-record";
import { matchesQuery } from "../../components/text-search";
import { groupBy } from "../../lib/group-by";
import { sideName, useBattle, usePhone } from "../../session";
import { Button, Screen, TextField } from "../../ui";

interface Unit {
  name: string;
  side: string;
  members: Subject[];
}

/** Two sides can each have a unit of one name. The order is by name alone, so a move leaves its row in place. */
function unitsOf(battle: State): Unit[] {
  const sideOf = ({ vehicle, side }: Subject) => (vehicle ? vehicle.owner_side : side);
  const inUnits = [...battle.subjects.values()].filter(({ unit }) => unit);
  return groupBy(inUnits, sideOf)
    .flatMap(([side, men]) =>
      side ? groupBy(men, ({ unit }) => unit).map(([name, members]) => ({ name, side, members })) : [],
    )
    .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
}

export function MoveUnit() {
  const { setup } = usePhone();
  const record = useRecord();
  const [query, setQuery] = useState("");
  const units = unitsOf(useBattle()).filter(({ name }) => matchesQuery(name, query));
  const move = ({ name, members }: Unit, side: string) =>
    record(
      members.map(({ tag }) => ({ kind: "side_changed", subject: tag, side })),
      `${name} is now ${sideName(setup, side)}.`,
    );
  return (
    <Screen title="Move a unit" back="#/gate">
      <p>They keep their tags, and what happened before now stays as it was.</p>
      <TextField label="Find a unit" kind="search" value={query} onChange={setQuery} />
      {!units.length && <p class="empty">{query ? "No such unit is on the roster." : "The roster has no units."}</p>}
      <ul class="list">
        {units.map((unit) => (
          <li key={`${unit.side} ${unit.name}`} class="spread list-row gate-unit">
            <p class="lines">
              <strong>{unit.name}</strong>{" "}
              <span class="muted">
                {sideName(setup, unit.side)} · {unit.members.length} on the roster
              </span>
            </p>
            {setup.sides
              .filter(({ id }) => id !== unit.side)
              .map(({ id, name }) => (
                <Button small key={id} label={`Move ${unit.name} to ${name}`} onClick={() => move(unit, id)}>
                  To {name}
                </Button>
              ))}
          </li>
        ))}
      </ul>
    </Screen>
  );
}
