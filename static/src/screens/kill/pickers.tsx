import { useBattle, useRulebook } from "../../app/hooks";
import type { Picked } from "../../app/identify";
import { PickButton } from "../../app/pick-button";
import { STATUS_WORDS } from "../../app/status-words";
import { find } from "../../battle/directory";
import { nameOf, type Subject } from "../../battle/subjects";
import { choicesOf } from "../../judging/judgement";
import { vehicleClasses, vehiclesIn } from "../../judging/vehicles";
import { chartOf } from "../../rules/tmhs/chart";
import { Segmented } from "../../ui/segmented";
import { type Family, familyOf, type Means, RULING, type Target } from "./engagement";

const SHELVES: [title: string, families: Family[]][] = [
  ["Portable anti-tank", ["portable"]],
  ["Grenades, mortars and mines", ["by_hand", "lobbed", "mine"]],
  ["Guns", ["gun"]],
  ["Small arms", ["machine_gun", "small_arm"]],
];

interface ShelfProps<T> {
  title: string;
  items: readonly T[];
  hint?: (item: T) => string;
  onPick: (item: T) => void;
}

function Shelf<T extends { name: string }>({ title, items, hint, onPick }: ShelfProps<T>) {
  const options = items.map((item, place) => ({ value: place, label: item.name, hint: hint?.(item) }));
  return items.length === 0 ? null : (
    <Segmented label={title} options={options} value={null} columns={2} onChange={(at) => onPick(items[at] as T)} />
  );
}

export function MeansPicker({ onPick }: { onPick: (means: Means) => void }) {
  const book = useRulebook();
  const charted = [...chartOf(book.numbers).guns.values()].map(({ id, name, weapon }) => ({ name, weapon, gun: id }));
  const others = choicesOf(book, RULING, "weapon")
    .filter(([weapon]) => familyOf(weapon) !== "portable" || !charted.some((gun) => gun.weapon === weapon))
    .map(([weapon, name]) => ({ weapon, name: familyOf(weapon) === "gun" ? `Other ${name.toLowerCase()}` : name }));
  return (
    <>
      {SHELVES.map(([title, families]) => (
        <Shelf
          key={title}
          title={title}
          items={[...charted, ...others].filter(({ weapon }) => families.includes(familyOf(weapon)))}
          onPick={onPick}
        />
      ))}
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
  const scanned = ({ subject, name }: Picked) => {
    const known = find(battle, subject);
    onPick(known ? targetOf(known) : { tag: subject, name, category: null });
  };
  return (
    <>
      <PickButton question="Which vehicle?" of="vehicles" untagged={false} onPick={scanned}>
        Scan its tag
      </PickButton>
      <Shelf title="On the roster" items={vehicles.map(targetOf)} hint={standing} onPick={onPick} />
      <ClassPicker title="No tag: by class" onPick={onPick} />
      <Shelf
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
  return <Shelf title={title} items={classes} onPick={onPick} />;
}
