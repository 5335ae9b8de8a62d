import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import "./qr-code.css";

interface QrCodeProps {
  text: string;
  /** What a screen reader says that it is. */
  label: string;
  level?: "L" | "M" | "Q" | "H";
}

/** As wide as its container, with the quiet zone that scanners need. */
export function QrCode({ text, label, level = "M" }: QrCodeProps) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: level, border: 4 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [text, level]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <path d={path} />
    </svg>
  );
}
