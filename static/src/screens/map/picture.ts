import { useEffect, useState } from "preact/hooks";
import { readMapPicture } from "../../phone/storage/map-pictures";
import { usePhone } from "../../session";

export interface ShownPicture {
  url: string;
  version: string;
}

/** The stored picture: undefined while it is being read, and null if the phone has none. Practice uses the real one. */
export function useMapPicture(): ShownPicture | null | undefined {
  const { store, setup } = usePhone();
  const [shown, setShown] = useState<ShownPicture | null>();
  useEffect(() => {
    const reading = readMapPicture(store.platform, setup.event.id).then(
      (held) =>
        held ? { url: URL.createObjectURL(new Blob([held.bytes], { type: held.type })), version: held.version } : null,
      () => null,
    );
    reading.then(setShown);
    return () => void reading.then((picture) => picture && URL.revokeObjectURL(picture.url));
  }, [setup.event.id, store.meta.mapVersion]);
  return shown;
}
