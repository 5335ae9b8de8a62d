import { useBattle, usePhone } from "../../app/hooks";
import type { State } from "../../battle/state";
import { QrCode } from "../../ui/qr-code";
import "./practice.css";

interface Sample {
  tag: string;
  number: string;
  story: string;
}

/** Tags from the roster that between them show each thing a marshal will meet. */
function samples(battle: State, side: string | undefined, spare?: { tag: string; number: string }): Sample[] {
  const all = [...battle.subjects.values()].filter(({ number }) => number);
  const ours = all.filter((one) => one.side === side);
  const [first, second, third] = ours.filter(({ vehicle }) => !vehicle);
  const cast = [
    [first, "A casualty"],
    [second, "Says he was a prisoner"],
    [third, "Came in five minutes ago"],
    [all.find((one) => one.side && one.side !== side && !one.vehicle), "From the other side"],
    [ours.find(({ vehicle }) => vehicle), "A vehicle"],
    [spare, "Not on the roster"],
  ] as const;
  return cast.flatMap(([one, story]) => (one ? [{ tag: one.tag, number: one.number ?? "", story }] : []));
}

/** Scan them from another screen, or with only one phone, tap them. */
export function SampleTags({ ccp, onTap }: { ccp?: string; onTap?: (tag: string) => void }) {
  const { setup } = usePhone();
  const side = (setup.ccps.find(({ id }) => id === ccp) ?? setup.ccps[0])?.side;
  const tags = samples(useBattle(), side, setup.spares[0]);
  if (!tags.length) return <p class="empty">The roster is empty. Type any number to practise.</p>;
  return (
    <ul class={onTap ? "sample-tags sample-tags-small" : "sample-tags"} aria-label="Sample tags">
      {tags.map(({ tag, number, story }) => {
        const face = (
          <>
            {!onTap && <QrCode text={tag} level="H" label={`Tag ${number}`} />}
            <strong>{number}</strong> <span class="muted">{story}</span>
          </>
        );
        return (
          <li key={tag}>
            {onTap ? (
              <button class="sample-tag" type="button" onClick={() => onTap(tag)}>
                {face}
              </button>
            ) : (
              <div class="sample-tag">{face}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
