import { useMemo } from "preact/hooks";
import { find, nameOf, STATUS_WORDS, type Subject } from "../../battle";
import { vehicleClasses, vehiclesIn } from "../../components/rulings/vehicles";
import type { Picked } from "../../components/subjects/identify";
import { PickButton } from "../../components/subjects/pick-button";
import { chartOf } from "../../rules/tmhs/chart";
import { useBattle, usePhone, usePlayed, useRulebook, useStored } from "../../session";
import { Segmented } from "../../ui";
import { type Family, familyOf, type Target, type WeaponChoice } from "./engagement";
import { allWeapons, keyOf, weaponsOfEvent } from "./weapons";

const MOST_LAST_USED = 4;
const foldedGroups = (mines: boolean): [title: string, families: Family[]][] => [
  [mines ? "Grenades, mortars and mines" : "Grenades and mortars", ["by_hand", "lobbed", "mine"]],
  ["Guns", ["gun"]],
  ["Small arms", ["machine_gun", "small_arm"]],
];

interface ChoiceGridProps<T> {
  title: string;
  hideTitle?: boolean;
  items: readonly T[];
  hint?: (item: T) => string;
  onPick: (item: T) => void;
}

function ChoiceGrid<T extends { name: string }>({ title, hideTitle, items, hint, onPick }: ChoiceGridProps<T>) {
  const options = items.map((item, place) => ({ value: place, label: item.name, hint: hint?.(item) }));
  return items.length === 0 ? null : (
    <Segmented
      label={title}
      hideLabel={hideTitle}
      options={options}
      value={null}
      columns={2}
      onChange={(at) => onPick(items[at] as T)}
    />
  );
}

/** The likely weapons come first. The rest are folded away by kind. */
export function WeaponPicker({ onPick }: { onPick: (means: WeaponChoice) => void }) {
  const book = useRulebook();
  const { identity, actions } = usePhone();
  const [lastUsed, setLastUsed] = useStored<string[]>(`${identity.event}:last-weapons`, []);
  const mines = usePlayed()("mines");
  const all = allWeapons(book).filter(({ weapon }) => mines || familyOf(weapon) !== "mine");
  const ofEvent = useMemo(() => weaponsOfEvent(book, actions), [book, actions]);
  const last = lastUsed.flatMap((key) => all.filter((one) => keyOf(one) === key));
  const own = all.filter((one) => ofEvent.has(keyOf(one)) && !last.includes(one));
  const rest = (families: Family[]) =>
    all.filter((one) => families.includes(familyOf(one.weapon)) && !last.includes(one) && !own.includes(one));
  const pick = (means: WeaponChoice) => {
    setLastUsed([...new Set([keyOf(means), ...lastUsed])].slice(0, MOST_LAST_USED));
    onPick(means);
  };
  return (
    <>
      <ChoiceGrid title="Last used" items={last} onPick={pick} />
      <ChoiceGrid title="At this event" items={own} onPick={pick} />
      <ChoiceGrid title="Portable anti-tank" items={rest(["portable"])} onPick={pick} />
      <div>
        {foldedGroups(mines).map(([title, families]) => (
          <details key={title}>
            <summary>{title}</summary>
            <ChoiceGrid title={title} hideTitle items={rest(families)} onPick={pick} />
          </details>
        ))}
      </div>
    </>
  );
}

function targetOf(subject: Subject): Target {
  const { tag, vehicle } = subject;
  return { tag, name: nameOf(subject), category: vehicle?.category ?? null, model: vehicle?.model };
}

export function TargetPicker({ onPick }: { onPick: (target: Target) => void }) {
  const book = useRulebook();
  const battle = useBattle();
  const vehicles = vehiclesIn(battle).filter(({ status }) => status !== "withdrawn");
  const classes = vehicleClasses(book);
  const models = [...chartOf(book.numbers).vehicles.values()];
  const classOf = ({ category }: Target) => classes.get(category ?? "") ?? "";
  const standing = (target: Target) => {
    const status = vehicles.find(({ tag }) => tag === target.tag)?.status ?? "in_play";
    return status === "in_play" ? classOf(target) : STATUS_WORDS[status];
  };
  const { local } = usePhone();
  const scanned = ({ subject, name }: Picked) => {
    const known = find(battle, subject);
    onPick(known ? targetOf(known) : { tag: subject, name, category: null });
  };
  return (
    <>
      <PickButton question="Which vehicle?" of="vehicles" untagged={false} onPick={scanned}>
        {local ? "Type its number" : "Scan its tag"}
      </PickButton>
      <ChoiceGrid title="On the roster" items={vehicles.map(targetOf)} hint={standing} onPick={onPick} />
      <ClassPicker title="No tag: by class" onPick={onPick} />
      <ChoiceGrid
        title="No tag: by model, to use the chart"
        items={models.map(({ id, name, category }) => ({ name, category, model: id }))}
        hint={classOf}
        onPick={onPick}
      />
    </>
  );
}

export function ClassPicker({ title, onPick }: { title: string; onPick: (target: Target) => void }) {
  const classes = [...vehicleClasses(useRulebook())].map(([category, name]) => ({ category, name }));
  return <ChoiceGrid title={title} items={classes} onPick={onPick} />;
}
