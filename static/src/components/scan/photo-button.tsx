import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui";
import { readPhoto } from "./camera";

/** Scanning for a phone with no live camera: its own camera app takes a picture, and we read that. */
export function PhotoButton({ onCode }: { onCode: (text: string) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const [failed, setFailed] = useState(false);
  const read = async (field: HTMLInputElement) => {
    const photo = field.files?.[0];
    if (!photo) return;
    const codes = await readPhoto(photo).catch(() => []);
    field.value = "";
    setFailed(codes.length === 0);
    for (const code of codes) onCode(code);
  };
  return (
    <>
      {failed && <strong role="alert">No code could be read in that photo. Try closer, or type it.</strong>}
      <Button onClick={() => input.current?.click()}>Take a photo</Button>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        capture="environment"
        onChange={(event) => read(event.currentTarget)}
      />
    </>
  );
}
