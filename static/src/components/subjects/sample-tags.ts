import { useBattle, usePhone } from "../../session/hooks";
import "./sample-tags.css";

interface Sample {
  tag: string;
  number: string;
  story: string;
}

/** Tags from the roster that between them show each thing a marshal will meet. */
export function useSamples(ccp: string | null): Sample[] {
  const { setup, identity } = usePhone();
  const { ccps, people, vehicles, spares } = setup;
  const { subjects } = useBattle();
  const side = (ccps.find(({ id }) => id === ccp) ?? ccps[0])?.side;
  // Leaving out men whom the demo's own story has busy, but not those whom this phone has just booked in.
  const free = people.filter(({ tag }) => [null, identity.device].includes(subjects.get(tag)?.cause_device ?? null));
  const [first, second, third] = free.filter((man) => man.side === side);
  const cast = [
    [first, "A casualty"],
    [second, "Then “Was a prisoner”"],
    [third, "Then “Came earlier”"],
    [free.find((man) => man.side && man.side !== side), "From the other side"],
    [vehicles.find((vehicle) => vehicle.side === side), "A vehicle"],
    [spares.find(({ tag }) => !subjects.get(tag)?.name), "Not on the roster"],
  ] as const;
  return cast.flatMap(([one, story]) => (one ? [{ tag: one.tag, number: one.number, story }] : []));
}
