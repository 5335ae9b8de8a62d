import { useRef, useState } from "preact/hooks";
import { Scanner } from "../../components/scan/scanner";
import { type Bundle, readBundle } from "../../phone/relay/bundle";
import { FrameDecoder } from "../../phone/relay/frames";
import { Button, Notice, useWakeLock } from "../../ui";

interface BundleScannerProps {
  /** If it fails, its message is shown, with a way to scan again. */
  onBundle: (bundle: Bundle, senderNow: number) => Promise<void>;
}

export function BundleScanner({ onBundle }: BundleScannerProps) {
  const [decoder] = useState(() => new FrameDecoder());
  const [percent, setPercent] = useState(0);
  const [stray, setStray] = useState(false);
  const [fault, setFault] = useState("");
  const finished = useRef(false);
  useWakeLock();

  const read = async (code: string) => {
    if (finished.current) return;
    const reception = decoder.read(code);
    setStray(!reception);
    if (!reception) return;
    setPercent(Math.floor((100 * reception.done) / reception.of));
    if (reception.text === null) return;
    finished.current = true;
    try {
      await onBundle(readBundle(reception.text), reception.senderNow);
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
      <Scanner
        rapid
        hint={stray ? "That code is not another phone's records" : "Point at the other phone's code"}
        onCode={read}
      />
      <div class="spread">
        <progress class="relay-progress" max={100} value={percent} aria-label="Scanned so far" />
        <strong>{percent}%</strong>
      </div>
    </>
  );
}
