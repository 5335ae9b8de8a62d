import { Call, Notes } from "../components/forms/verdict-view";
import type { Field } from "../fields/inputs";
import { isObject, type Json } from "../lib/json";
import { go, route } from "../lib/router";
import { Button, Citation, MenuSection, Screen, Section } from "../ui";
import type { Game } from "./api";
import { inWords } from "./chances";
import { Faces } from "./faces";
import { carriedOver, freshForm, withoutDice } from "./initial-answers";
import { RollsScreen } from "./rolls";
import { Scatter } from "./scatter";
import { type Roll, useCounts, useForms, useOpenForm, useRolls } from "./storage";

/** A situation in its form's own words. */
function described(fields: readonly Field[], situation: Json): string {
  const parts = fields.map((field) => {
    const value = situation[field.name];
    if (value === undefined || value === false || (!field.required && value === field.default)) return "";
    if (field.type === "flag") return field.label;
    if (field.type === "choice") return `${field.label}: ${field.options.find(([id]) => id === value)?.[1]}`;
    if (field.type === "group" && isObject(value)) {
      const inside = described(field.fields, value);
      return inside && `${field.label} (${inside})`;
    }
    const amount = isObject(value) || Array.isArray(value) ? Object.values(value).join(", ") : value;
    return `${field.label}: ${amount} ${"unit" in field ? field.unit : ""}`.trim();
  });
  return parts.filter(Boolean).join(" · ");
}

export function RollScreen({ game, number }: { game: Game; number: number }) {
  const [rolls, setRolls] = useRolls(game);
  const [, setOpen] = useOpenForm(game);
  const [, setCounts] = useCounts(game);
  const roll = rolls.find((each) => each.number === number);
  const procedure = game.rulings.find(({ id }) => id === roll?.ruling);
  if (!roll || !procedure) return <RollsScreen game={game} />;
  const { verdict } = roll;
  const reopen = (answers: Json | null) => {
    setOpen(answers && { ruling: roll.ruling, answers });
    go(route(game.id, roll.ruling));
  };
  const takeBack = () => {
    reopen(roll.situation);
    const latest = rolls.find(({ ruling }) => ruling === roll.ruling) === roll;
    if (procedure.keeps_count && latest) setCounts((counts) => ({ ...counts, [roll.ruling]: roll.situation }));
    setRolls(rolls.filter((each) => each !== roll));
  };
  const footer = (
    <div class="row">
      <Button onClick={takeBack}>Take it back</Button>
      <Button onClick={() => reopen(procedure.keeps_count ? null : withoutDice(roll.situation))}>Throw again</Button>
    </div>
  );
  const lines = verdict.working.map(({ text }) => text).filter((text) => !verdict.notes.includes(text));
  const citation = <Citation rule={procedure.rule} href={route(game.id, "reference", procedure.rule)} />;
  return (
    <Screen title={procedure.title} back={route(game.id)} footer={footer}>
      <div class="card stack roll-result">
        <Call call={verdict.call} />
        {verdict.dice.length > 0 && (
          <>
            <Faces dice={verdict.dice} />
            <p class="muted">
              {roll.entered ? "Thrown at the table" : "Rolled for you"}. The chance was {inWords(roll.chance)}.
            </p>
          </>
        )}
        {verdict.marks.length > 0 && <Scatter marks={verdict.marks} />}
      </div>
      <NextSteps game={game} roll={roll} />
      <Section title="Working" aside={citation}>
        <ol class="working" aria-label="Working">
          {[described(procedure.fields, roll.situation), ...lines].filter(Boolean).map((text, place) => (
            <li key={place}>{text}</li>
          ))}
        </ol>
        <Notes label="Where the text is unclear" notes={verdict.notes} />
      </Section>
    </Screen>
  );
}

function NextSteps({ game, roll }: { game: Game; roll: Roll }) {
  const [forms] = useForms(game);
  const [rolls] = useRolls(game);
  const [, setOpen] = useOpenForm(game);
  const items = roll.verdict.next.flatMap((step) =>
    game.rulings
      .filter(({ id }) => id === step.ruling)
      .map((following) => ({
        title: following.title,
        hint: described(following.fields, step.situation),
        href: route(game.id, step.ruling),
        onClick: () => {
          const usual = freshForm(following, forms[step.ruling] ?? following.example, rolls);
          setOpen({ ruling: step.ruling, answers: carriedOver(roll, step, following, usual) });
        },
      })),
  );
  return <MenuSection title="Next" items={items} />;
}
