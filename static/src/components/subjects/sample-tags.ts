import { useBattle, usePhone, usePlayed } from "../../session";
import "./sample-tags.css";

interface Sample {
  tag: string;
  number: string;
  story: string;
}

/** Tags from the roster for practice, one for each case that a marshal meets. */
export function useSamples(ccp: string | null): Sample[] {
  const { setup, identity } = usePhone();
  const { ccps, people, vehicles, spares } = setup;
  const { subjects } = useBattle();
  const played = usePlayed();
  const side = (ccps.find(({ id }) => id === ccp) ?? ccps[0])?.side;
  // Leaves out men whose status another phone has set, as the demo's script does.
  const free = people.filter(({ tag }) => [null, identity.device].includes(subjects.get(tag)?.cause_device ?? null));
  const [first, second, third] = free.filter((man) => man.side === side);
  const cast = [
    [first, "A casualty"],
    [played("prisoners") && second, "Then “Was a prisoner”"],
    [third, "Then “Came earlier”"],
    [free.find((man) => man.side && man.side !== side), "From the other side"],
    [played("vehicles") && vehicles.find((vehicle) => vehicle.side === side), "A vehicle"],
    [spares.find(({ tag }) => !subjects.get(tag)?.name), "Not on the roster"],
  ] as const;
  return cast.flatMap(([one, story]) => (one ? [{ tag: one.tag, number: one.number, story }] : []));
}
