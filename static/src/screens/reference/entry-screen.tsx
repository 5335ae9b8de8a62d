import { BookTable } from "../../components/forms/book-table";
import { route } from "../../lib/router";
import { usePhone, useRulebook } from "../../session";
import { Button, Citation, Notice, ruleName, Screen, Section } from "../../ui";
import { historyBackOr } from "../../ui/history-back";
import { changesTo, mentionsIn, piecesOf, type ReferenceEntry, sideValues, worded } from "./entries";

const search = (
  <Button small href={route("reference")}>
    Search
  </Button>
);

export function ClubEntryScreen({ entry: { rule, title, text, inForce = [] } }: { entry: ReferenceEntry }) {
  const name = useRulebook().houseRules?.name;
  return (
    <Screen title={rule === name ? "House rules" : rule} back={historyBackOr(route("reference"))} aside={search}>
      <article class="card stack reference-entry">
        <h2>{title}</h2>
        {text && <p class="club-text">{text}</p>}
        {inForce.map((line) => (
          <strong key={line}>{line}</strong>
        ))}
      </article>
      <p class="muted">From {name}.</p>
    </Screen>
  );
}

export function EntryScreen({ entry, entries }: { entry: ReferenceEntry; entries: readonly ReferenceEntry[] }) {
  const mentions = mentionsIn(entry);
  const related = entries.filter(({ rule }) => rule !== entry.rule && mentions.includes(ruleName(rule)));
  const { houseRules } = useRulebook();
  return (
    <Screen title={ruleName(entry.rule)} back={historyBackOr(route("reference"))} aside={search}>
      {houseRules && <Changes entry={entry} />}
      <article class="card stack reference-entry">
        <h2>{entry.title}</h2>
        <p>
          <Filled text={entry.text} />
        </p>
        {entry.table && <BookTable rows={entry.table} show={(cell) => <Filled text={cell} />} />}
      </article>
      {!houseRules && <Changes entry={entry} />}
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
              <Citation key={rule} rule={rule} exact />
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
  const cited = [...new Set(changes.flatMap(({ name }) => book.houseRules?.citations[name] ?? []))];
  const title = cited.length ? "House rules come before this paragraph" : "Changed in this scenario";
  return changes.length === 0 ? null : (
    <Notice tone="warning" title={title}>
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
      {cited.map((rule) => (
        <Citation key={rule} rule={rule} exact />
      ))}
    </Notice>
  );
}
