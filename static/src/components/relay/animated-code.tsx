import { useEffect, useState } from "preact/hooks";
import { FRAMES_A_SECOND, type FrameEncoder, MOST_BLOCKS } from "../../phone/relay/frames";
import { Button, Notice, usePageVisible, useWakeLock } from "../../ui";
import { QrCode } from "../../ui/qr-code";

/** A still code is redrawn only so that the time in it stays fresh. */
const STILL_FOR_MS = 5_000;

interface AnimatedCodeProps {
  encoder: FrameEncoder;
  now: () => number;
}

export function AnimatedCode({ encoder, now }: AnimatedCodeProps) {
  // A random start means that showing the code again gives new frames, not the ones already seen.
  const [seed, setSeed] = useState(() => Math.floor(Math.random() * 2 ** 30));
  const [slow, setSlow] = useState(() => matchMedia("(prefers-reduced-motion: reduce)").matches);
  const visible = usePageVisible();
  const still = encoder.blocks === 1;
  const tooMuch = encoder.blocks > MOST_BLOCKS;
  const slowness = slow ? 3 : 1;
  useWakeLock();
  useEffect(() => {
    if (!visible || tooMuch) return;
    const timer = setInterval(
      () => setSeed((last) => last + 1),
      still ? STILL_FOR_MS : (1000 * slowness) / FRAMES_A_SECOND,
    );
    return () => clearInterval(timer);
  }, [visible, still, tooMuch, slowness]);

  if (tooMuch)
    return (
      <Notice tone="warning" title="Too much for a code" alert>
        Choose fewer records, or use a file.
      </Notice>
    );
  return (
    <>
      <QrCode text={encoder.frame(seed, now())} level="L" label="Code for the other phone to scan" />
      {!still && (
        <div class="spread">
          <p class="muted">
            Hold it steady for about {encoder.seconds * slowness} s, until the other phone has it all.
          </p>
          <Button small pressed={slow} onClick={() => setSlow(!slow)}>
            Slower
          </Button>
        </div>
      )}
    </>
  );
}
