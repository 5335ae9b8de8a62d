// Loaded on first use: the decoder is several times the size of the rest of the app.
import { BarcodeDetector, prepareZXingModule, purgeZXingModule } from "barcode-detector/ponyfill";
import wasm from "zxing-wasm/reader/zxing_reader.wasm";

// Left to itself the library fetches its wasm from a CDN.
const overrides = { locateFile: () => new URL(wasm, import.meta.url).href };

let detector: BarcodeDetector | undefined;

/** The text of every QR code in a picture. */
export async function decode(picture: ImageBitmapSource): Promise<string[]> {
  try {
    await prepareZXingModule({ overrides, fireImmediately: true });
  } catch (fault) {
    // The library would give the same failure for ever.
    purgeZXingModule();
    throw fault;
  }
  // Not sooner, because making one starts the download.
  detector ??= new BarcodeDetector({ formats: ["qr_code"] });
  return (await detector.detect(picture)).map((code) => code.rawValue);
}
