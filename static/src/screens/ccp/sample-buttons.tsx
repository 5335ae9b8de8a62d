import { useSamples } from "../../components/subjects/sample-tags";
import { Section } from "../../ui";

/** With only one phone there is nothing to scan from, so a tap stands in for the camera. */
export function SampleButtons({ ccp, onTap }: { ccp: string; onTap: (tag: string) => void }) {
  return (
    <Section title="Sample tags: tap to scan">
      <ul class="sample-tags sample-tags-small">
        {useSamples(ccp).map(({ tag, number, story }) => (
          <li key={tag}>
            <button class="sample-tag" type="button" onClick={() => onTap(tag)}>
              <strong>{number}</strong> <span class="muted">{story}</span>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
