import { useState } from "preact/hooks";
import { Button, Sheet } from "../../ui";
import type { Picked } from "./identify";
import { SubjectPicker } from "./subject-picker";

interface PickButtonProps {
  children: string;
  /** The sheet's title. */
  question: string;
  of?: "people" | "vehicles" | "anyone";
  untagged?: string | false;
  ignore?: string;
  tone?: "plain" | "primary";
  small?: boolean;
  onPick: (picked: Picked) => void;
}

/** A button that opens the subject picker in a sheet. */
export function PickButton({ children, question, tone, small, onPick, ...picker }: PickButtonProps) {
  const [asking, setAsking] = useState(false);
  const pick = (picked: Picked) => {
    setAsking(false);
    onPick(picked);
  };
  return (
    <>
      <Button tone={tone} small={small} onClick={() => setAsking(true)}>
        {children}
      </Button>
      {asking && (
        <Sheet title={question} onClose={() => setAsking(false)}>
          <SubjectPicker {...picker} onPick={pick} />
        </Sheet>
      )}
    </>
  );
}

/** The fields by which an action names whoever was picked. */
export const subjectFields = ({ subject, label }: Picked) => ({ subject, label });
