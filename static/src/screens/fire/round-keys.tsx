import { useStored } from "../../session";
import { Button, Segmented } from "../../ui";
import type { Calibre, ShootStatus } from "./shoot";

/** The book gives no length for a belt, so it is the referee's choice. */
const BELTS = [50, 100, 150, 250].map((rounds) => ({ value: rounds, label: String(rounds) }));
const useBelt = () => useStored("belt-rounds", 50);

interface RoundKeysProps {
  status: ShootStatus;
  /** The window is over, so no more rounds count. */
  closed: boolean;
  onCount: (calibre: Calibre, rounds: number) => void;
  onTakeBack?: () => void;
}

export function RoundKeys({ status, closed, onCount, onTakeBack }: RoundKeysProps) {
  const [belt] = useBelt();
  const row = (calibre: Calibre, name: string, keys: [words: string, rounds: number][]) => (
    <>
      <p>
        <strong>{status[calibre]}</strong> {name}
      </p>
      {keys.map(([words, rounds]) => (
        <Button
          repeats
          key={words}
          label={`${name} ${words}`}
          disabled={closed}
          onClick={() => onCount(calibre, rounds)}
        >
          {words}
        </Button>
      ))}
    </>
  );
  const onesAndFives = [1, 5].map((rounds): [string, number] => [`+${rounds}`, rounds]);
  return (
    <div class="fire-keys">
      {row("rounds", "Small arms", [...onesAndFives, [`Belt +${belt}`, belt]])}
      {row("cannon_rounds", "20-30 mm", onesAndFives)}
      <Button repeats tone="quiet" disabled={!onTakeBack} onClick={onTakeBack}>
        Undo tap
      </Button>
    </div>
  );
}

export function BeltLength() {
  const [belt, setBelt] = useBelt();
  return <Segmented label="Rounds in a belt" options={BELTS} value={belt} onChange={setBelt} />;
}
