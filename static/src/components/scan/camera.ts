const PHOTO_WIDTHS = [1600, 800, Infinity];
/** Umpire prints and shows only dark codes, but a phone may be set to invert its colours. */
const INVERT_EVERY = 4;

/** Browsers give no live camera to a page on plain http. */
export function hasLiveCamera(): boolean {
  return Boolean(navigator.mediaDevices?.getUserMedia);
}

export class DecoderFault extends Error {}

/** The text of every QR code in a picture. The decoder is fetched on first use. */
export async function decode(picture: ImageData, tryInvert = true): Promise<string[]> {
  try {
    return await (await import("./decoder")).decode(picture, tryInvert);
  } catch (cause) {
    throw new DecoderFault("The scanner has not loaded. Type numbers, or try again with a signal.", { cause });
  }
}

/** False once the system has ended or muted the stream. */
export const isDelivering = (stream: MediaStream) => stream.active && !stream.getTracks().some(({ muted }) => muted);

export function explainCameraFault(fault: unknown): string {
  if (fault instanceof DecoderFault) return fault.message;
  const { name } = fault as Error;
  if (name === "NotAllowedError") return "The camera is blocked. Allow it in the browser's settings for this site.";
  if (name === "NotFoundError" || name === "OverconstrainedError") return "This device has no camera.";
  if (name === "NotReadableError") return "Another app is using the camera.";
  return "The camera stopped.";
}

/**
 * Shows the rear camera in `video` and reports the codes in each frame, until `signal` aborts.
 * `onFrame` gives the milliseconds to rest before the next.
 */
export async function watchCamera(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onFrame: (codes: string[]) => number,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } },
  });
  const release = () => {
    for (const track of stream.getTracks()) track.stop();
  };
  signal.addEventListener("abort", release);
  try {
    if (signal.aborted) return;
    video.srcObject = stream;
    // The decoder loads while the camera starts.
    await Promise.all([decode(new ImageData(1, 1)), video.play()]);
    const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    for (let frame = 1; context && !signal.aborted; frame++) {
      if (!stream.active) throw new Error("The camera's stream has ended.");
      const hasPicture = !document.hidden && video.readyState >= video.HAVE_CURRENT_DATA && video.videoWidth;
      const codes = hasPicture ? await decode(frameOf(video, context), frame % INVERT_EVERY === 0) : [];
      if (!signal.aborted) await new Promise((wake) => setTimeout(wake, onFrame(codes)));
    }
  } finally {
    release();
  }
}

/** The middle of an upright picture, which is all that the screen shows. One canvas serves every frame. */
function frameOf(video: HTMLVideoElement, context: CanvasRenderingContext2D): ImageData {
  const width = video.videoWidth;
  const height = Math.min(width, video.videoHeight);
  if (context.canvas.width !== width || context.canvas.height !== height)
    Object.assign(context.canvas, { width, height });
  context.drawImage(video, 0, Math.floor((height - video.videoHeight) / 2));
  return context.getImageData(0, 0, width, height);
}

/** A phone's photo is scaled down first: at full size it is slow to read, and its grain hides the code. */
export async function readPhoto(photo: Blob): Promise<string[]> {
  const picture = await createImageBitmap(photo);
  for (const width of PHOTO_WIDTHS) {
    const canvas = document.createElement("canvas");
    canvas.width = Math.min(width, picture.width);
    canvas.height = Math.ceil((picture.height * canvas.width) / picture.width);
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const codes = await decode(context.getImageData(0, 0, canvas.width, canvas.height));
    if (codes.length) return codes;
  }
  return [];
}
