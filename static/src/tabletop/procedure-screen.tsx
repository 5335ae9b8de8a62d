import { useState } from "preact/hooks";
import { faultSentence, situationOf } from "../components/forms/answers";
import { FieldForm } from "../components/forms/field-form";
import type { InputError } from "../fields/inputs";
import type { DiceVerdict } from "../generated/rules";
import type { Json } from "../lib/json";
import { go, route } from "../lib/router";
import { announce, Button, Citation, Screen } from "../ui";
import { callApi, type Game, type OddsReply, type Procedure, useApi } from "./api";
import { DiceEntry } from "./dice-entry";
import { changes, countAfter, freshForm } from "./initial-answers";
import { ExactOdds, Odds } from "./odds";
import { Readings, settingFields } from "./readings";
import { MOST_ROLLS, type Roll, useCounts, useForms, useOpenForm, useReadings, useRolls } from "./storage";
import { Waiting } from "./waiting";

/** Asks for the verdict, keeps it among the game's rolls and opens it. */
function useThrow(game: Game, procedure: Procedure, situation: Json, settings: Json, byHand: Json) {
  const [, setRolls] = useRolls(game);
  const [, setCounts] = useCounts(game);
  const [, setOpen] = useOpenForm(game);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<InputError>();
  const keep = ({ odds, ...verdict }: DiceVerdict, entered: boolean) => {
    const roll = { at: Date.now(), ruling: procedure.id, situation, entered, verdict };
    let number = 1;
    let all: Roll[] = [];
    setRolls((rolls) => {
      number += rolls[0]?.number ?? 0;
      all = [{ ...roll, number, chance: odds[verdict.outcome] ?? "1" }, ...rolls];
      return all.slice(0, MOST_ROLLS);
    });
    if (procedure.keeps_count) {
      setCounts((counts) => ({ ...counts, [procedure.id]: countAfter(procedure, byHand, all) }));
      // Going back must not show the card that was drawn as still in the deck.
      setOpen(null);
    }
    announce(verdict.call);
    go(route(game.id, "rolls", String(number)));
  };
  const throwDice = (dice?: number[]) => {
    setBusy(true);
    setFailure(undefined);
    callApi<DiceVerdict>(`rulings/${game.id}/${procedure.id}`, JSON.stringify({ ...situation, settings, dice }))
      .then((verdict) => keep(verdict, dice !== undefined), setFailure)
      .finally(() => setBusy(false));
  };
  return { throwDice, busy, failure };
}

export function ProcedureScreen({ game, procedure }: { game: Game; procedure: Procedure }) {
  const [forms, setForms] = useForms(game);
  const [open, setOpen] = useOpenForm(game);
  const [rolls] = useRolls(game);
  const [counts, setCounts] = useCounts(game);
  const [readings] = useReadings(game);
  const [entering, setEntering] = useState(false);
  const fields = procedure.fields.filter(({ name }) => name !== "dice");
  const byHand = forms[procedure.id] ?? procedure.example;
  const answers =
    open?.ruling === procedure.id ? open.answers : freshForm(procedure, byHand, rolls, counts[procedure.id]);
  const show = (shown: Json, remembered: Json) => {
    setOpen({ ruling: procedure.id, answers: shown });
    setForms((all) => ({ ...all, [procedure.id]: remembered }));
    if (procedure.keeps_count) setCounts((all) => ({ ...all, [procedure.id]: shown }));
  };
  const setAnswers = (edited: Json) => show(edited, { ...byHand, ...changes(answers, edited) });
  const situation = situationOf(fields, answers);
  const settings = situationOf(settingFields(game), readings);
  const path = `odds/${game.id}/${procedure.id}`;
  const request = useApi<OddsReply>(path, JSON.stringify({ ...situation, settings }));
  const { throwDice, busy, failure } = useThrow(game, procedure, situation, settings, byHand);
  const { reply, fault } = request;
  const ofSettings = fault?.field.startsWith("settings.");
  const needsDice = !reply || reply.wanted !== null;

  const footer = (
    <>
      {fault?.field && <p class="field-error">{ofSettings ? "Check the readings." : faultSentence(fields, fault)}</p>}
      {fault && !fault.field && <Waiting request={request} />}
      {reply && !fault && <Odds odds={reply.odds} refusal={reply.refusal} fresh={request.fresh} />}
      {failure && !fault && !entering && (
        <p class="field-error" role="alert">
          {faultSentence(fields, failure)}
        </p>
      )}
      <div class="row">
        {needsDice && (
          <Button disabled={Boolean(fault)} onClick={() => setEntering(true)}>
            Enter dice
          </Button>
        )}
        <Button tone="primary" disabled={Boolean(fault || reply?.refusal) || busy} onClick={() => throwDice()}>
          {needsDice || reply.refusal ? "Roll" : "Result, with no dice"}
        </Button>
      </div>
    </>
  );
  const reset = fields.length > 0 && (
    <Button small tone="quiet" onClick={() => show(procedure.example, procedure.example)}>
      Reset
    </Button>
  );
  return (
    <Screen wide title={procedure.title} back={route(game.id)} aside={reset} footer={footer}>
      {fields.length === 0 && <p>There is nothing to set for this throw.</p>}
      <FieldForm
        fields={fields}
        answers={answers}
        onChange={setAnswers}
        fault={fault?.field && !ofSettings ? fault : null}
      />
      <div>
        <Readings game={game} met={reply?.readings ?? []} fault={ofSettings ? fault : undefined} />
        {reply && !fault && <ExactOdds odds={reply.odds} />}
      </div>
      <p class="muted">
        In the text: <Citation rule={procedure.rule} href={route(game.id, "reference", procedure.rule)} />
      </p>
      {entering && (
        <DiceEntry
          path={path}
          question={{ ...situation, settings }}
          failure={failure}
          onThrown={throwDice}
          onClose={() => setEntering(false)}
        />
      )}
    </Screen>
  );
}
