import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";

/** A part that is fetched when first shown. If that fails, it throws to the screen's error boundary. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const [{ fault }, settle] = useState<{ fault?: unknown }>({});
    useEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          settle({});
        },
        () => settle({ fault: new Error("This screen has not loaded yet. It needs a signal once.") }),
      );
    }, []);
    if (fault) throw fault;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
