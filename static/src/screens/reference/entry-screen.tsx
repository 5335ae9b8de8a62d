import { BookTable } from "../../components/forms/book-table";
import { route } from "../../lib/router";
import { usePhone, useRulebook } from "../../session";
import { Button, Citation, Notice, ruleName, Screen, Section } from "../../ui";
import { historyBackOr } from "../../ui/history-back";
import { changesTo, mentionsIn, piecesOf, type ReferenceEntry, sideValues, worded } from "./entries";

export function EntryScreen({ entry, entries }: { entry: ReferenceEntry; entries: readonly ReferenceEntry[] }) {
  const mentions = mentionsIn(entry);
  const related = entries.filter(({ rule }) => rule !== entry.rule && mentions.includes(ruleName(rule)));
  const search = (
    <Button small href={route("reference")}>
      Search
    </Button>
  );
  return (
    <Screen title={ruleName(entry.rule)} back={historyBackOr(route("reference"))} aside={search}>
      <article class="card stack reference-entry">
        <h2>{entry.title}</h2>
        <p>
          <Filled text={entry.text} />
        </p>
        {entry.table && <BookTable rows={entry.table} show={(cell) => <Filled text={cell} />} />}
      </article>
      <Changes entry={entry} />
      {entry.reading && (
        <Section title="Our reading" aside={<span class="muted">Not a TMHS ruling</span>}>
          <p>
            <Filled text={entry.reading} />
          </p>
          <p>
            <strong>Why.</strong> <Filled text={entry.reason ?? ""} />
          </p>
        </Section>
      )}
      {entry.settings?.includes("chart") && <Button href={route("kill", "chart")}>Open the penetration chart</Button>}
      {related.length > 0 && (
        <Section title="See also">
          <div class="reference-related">
            {related.map(({ rule }) => (
              <Citation key={rule} rule={rule} />
            ))}
          </div>
        </Section>
      )}
      <p class="muted">Paragraph {entry.rule} by the book's index, in our own words.</p>
    </Screen>
  );
}

function Filled({ text }: { text: string }) {
  return (
    <>
      {piecesOf(text, useRulebook(), usePhone().setup.sides).map(({ words, inBook }, place) =>
        inBook ? (
          <mark class="changed-number" key={place}>
            <strong>{words}</strong> (book: {inBook})
          </mark>
        ) : (
          words
        ),
      )}
    </>
  );
}

function Changes({ entry }: { entry: ReferenceEntry }) {
  const book = useRulebook();
  const { sides } = usePhone().setup;
  const changes = changesTo(entry, book, sides);
  return changes.length === 0 ? null : (
    <Notice tone="warning" title="Changed in this scenario">
      {changes.map((setting) => (
        <p key={setting.name}>
          {setting.label}: <strong>{worded(setting, book.numbers[setting.name])}</strong> (usually{" "}
          {worded(setting, setting.value)}
          {setting.sunday !== null && `, or ${worded(setting, setting.sunday)} on Sunday`}).
          {sideValues(setting.name, book, sides).map(([side, value]) => (
            <span key={side}>
              {" "}
              For {side}: <strong>{worded(setting, value)}</strong>.
            </span>
          ))}
        </p>
      ))}
    </Notice>
  );
}
