import { useRef, useState } from "preact/hooks";
import { FrameDecoder } from "../../phone/relay/frames";
import { Button, Notice, useWakeLock } from "../../ui";
import { Scanner } from "../scan/scanner";
import "./frame-scanner.css";

export interface FrameScannerProps {
  /** If it fails, its message is shown, with a way to scan again. */
  onText: (text: string, senderNow: number) => Promise<void>;
  /** For a screen that also reads other codes. It is given any that is not another phone's. */
  onOtherCode?: (code: string) => void;
  hint?: string;
}

/** Reads the text of another phone's animated code. */
export function FrameScanner({ onText, onOtherCode, hint = "Point at the other phone's code" }: FrameScannerProps) {
  const [decoder] = useState(() => new FrameDecoder());
  const [percent, setPercent] = useState(0);
  const [stray, setStray] = useState(false);
  const [fault, setFault] = useState("");
  const finished = useRef(false);
  useWakeLock();

  const read = async (code: string) => {
    if (finished.current) return;
    const reception = decoder.read(code);
    setStray(!reception && !onOtherCode);
    if (!reception) return onOtherCode?.(code);
    setPercent(Math.floor((100 * reception.done) / reception.of));
    if (reception.text === null) return;
    finished.current = true;
    try {
      await onText(reception.text, reception.senderNow);
    } catch (error) {
      setFault((error as Error).message);
    }
  };
  const again = () => {
    finished.current = false;
    setPercent(0);
    setFault("");
  };

  if (fault) {
    return (
      <>
        <Notice tone="warning" title={fault} alert />
        <Button tone="primary" onClick={again}>
          Scan again
        </Button>
      </>
    );
  }
  return (
    <>
      <Scanner rapid hint={stray ? "That code is not another phone's records" : hint} onCode={read} />
      {(percent > 0 || !onOtherCode) && (
        <div class="spread">
          <progress class="relay-progress" max={100} value={percent} aria-label="Scanned so far" />
          <strong>{percent}%</strong>
        </div>
      )}
    </>
  );
}
