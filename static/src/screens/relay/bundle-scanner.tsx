import { useRef, useState } from "preact/hooks";
import { Scanner } from "../../components/scan/scanner";
import { type Parcel, readParcel } from "../../phone/relay/bundle";
import { Receiver } from "../../phone/relay/frames";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { useWakeLock } from "../../ui/visibility";

interface ParcelScannerProps {
  /** If it fails, its message is shown, with a way to scan again. */
  onParcel: (parcel: Parcel, senderNow: number) => Promise<void>;
}

export function ParcelScanner({ onParcel }: ParcelScannerProps) {
  const [receiver] = useState(() => new Receiver());
  const [percent, setPercent] = useState(0);
  const [stray, setStray] = useState(false);
  const [fault, setFault] = useState("");
  const finished = useRef(false);
  useWakeLock();

  const read = async (code: string) => {
    if (finished.current) return;
    const reception = receiver.read(code);
    setStray(!reception);
    if (!reception) return;
    setPercent(Math.floor((100 * reception.done) / reception.of));
    if (reception.text === null) return;
    finished.current = true;
    try {
      await onParcel(readParcel(reception.text), reception.senderNow);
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
