// Loaded on first use: the decoder is several times the size of the rest of the app.
import { BarcodeDetector, prepareZXingModule } from "barcode-detector/ponyfill";
import wasm from "zxing-wasm/reader/zxing_reader.wasm";

// Left to itself the library fetches its wasm from a CDN.
prepareZXingModule({ overrides: { locateFile: () => new URL(wasm, import.meta.url).href } });

const detector = new BarcodeDetector({ formats: ["qr_code"] });

/** The text of every QR code in a picture. */
export async function decode(picture: ImageBitmapSource): Promise<string[]> {
  return (await detector.detect(picture)).map((code) => code.rawValue);
}
