import { useEffect, useState } from "preact/hooks";
import { ChoiceField } from "../components/forms/choice-field";
import type { InputError } from "../fields/inputs";
import type { Json } from "../lib/json";
import { Button, Sheet } from "../ui";
import { type OddsReply, useApi } from "./api";
import { Faces } from "./faces";
import { Waiting } from "./waiting";

const MOST_KEYS = 12;

interface DiceEntryProps {
  path: string;
  question: Json;
  failure?: InputError;
  onThrown: (dice: number[]) => void;
  onClose: () => void;
}

/** Asks for each die in turn. The server is consulted only between handfuls, so quick taps are never lost. */
export function DiceEntry({ path, question, failure, onThrown, onClose }: DiceEntryProps) {
  const [handfuls, setHandfuls] = useState<number[][]>([]);
  const [hand, setHand] = useState<number[]>([]);
  const dice = handfuls.flat();
  const request = useApi<OddsReply>(path, JSON.stringify({ ...question, dice }));
  const wanted = request.reply?.wanted;
  const ready = request.fresh && !request.fault;
  const complete = ready && wanted === null;
  useEffect(() => {
    if (complete) onThrown(dice);
  }, [complete]);

  const enter = (face: number) => {
    const full = hand.length + 1 === wanted?.handful;
    if (full) setHandfuls([...handfuls, [...hand, face]]);
    setHand(full ? [] : [...hand, face]);
  };
  const takeBack = () => {
    if (hand.length === 0) setHandfuls(handfuls.slice(0, -1));
    setHand((hand.length > 0 ? hand : (handfuls.at(-1) ?? [])).slice(0, -1));
  };
  return (
    <Sheet title="Enter the dice" onClose={onClose}>
      <Faces dice={[...dice, ...hand]} />
      {wanted && !request.fault ? (
        <>
          <p role="status">
            The <strong>{wanted.die.name}</strong> for {wanted.purpose}
            {wanted.die.name === "arrow die" && ", as a clock hour"}
            {wanted.handful > 1 && `: ${hand.length + 1} of ${wanted.handful}`}
          </p>
          <Keys faces={[...new Set(wanted.die.faces)]} disabled={!ready} onPress={enter} />
        </>
      ) : (
        <Waiting request={complete ? { ...request, fault: failure, retry: () => onThrown(dice) } : request} />
      )}
      <Button small repeats disabled={dice.length + hand.length === 0} onClick={takeBack}>
        Take back a die
      </Button>
    </Sheet>
  );
}

function Keys({ faces, disabled, onPress }: { faces: number[]; disabled: boolean; onPress: (face: number) => void }) {
  if (faces.length > MOST_KEYS) {
    const options = faces.map((face) => [String(face), String(face)] as const);
    return <ChoiceField label="Number" options={options} value={null} onChange={(face) => onPress(Number(face))} />;
  }
  return (
    <div class={`face-keys face-keys-${faces.length}`}>
      {faces.map((face) => (
        <Button repeats key={face} disabled={disabled} onClick={() => onPress(face)}>
          {face}
        </Button>
      ))}
    </div>
  );
}
