/** The sound and vibration for a man who is out. No other scan makes a sound. */

const FALLING_HZ = [520, 390, 260];
const NOTE_SECONDS = 0.3;

let audio: AudioContext | undefined;
const wake = () => {
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  return audio;
};

// Safari starts sound only during a tap, and a scan by camera is not one.
addEventListener("click", wake, { once: true });

export function soundOutAlarm(): void {
  if (!navigator.userActivation?.hasBeenActive && !audio) return;
  navigator.vibrate?.([500, 150, 500, 150, 500]);
  const context = wake();
  FALLING_HZ.forEach((frequency, place) => {
    const note = new OscillatorNode(context, { type: "square", frequency });
    const from = context.currentTime + place * NOTE_SECONDS;
    note.connect(context.destination);
    note.start(from);
    note.stop(from + NOTE_SECONDS * 0.85);
  });
}
