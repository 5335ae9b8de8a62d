import { type Bundle, readBundle } from "../../phone/relay/bundle";
import { FrameScanner, type FrameScannerProps } from "./frame-scanner";

interface BundleScannerProps extends Omit<FrameScannerProps, "onText"> {
  onBundle: (bundle: Bundle, senderNow: number) => Promise<void>;
}

export function BundleScanner({ onBundle, ...others }: BundleScannerProps) {
  return <FrameScanner {...others} onText={(text, senderNow) => onBundle(readBundle(text), senderNow)} />;
}
