import { useState } from "preact/hooks";

/** A control's attributes. While the promise that `onClick` returned is pending, it takes no further click. */
export function useBusy(onClick?: () => unknown) {
  const [busy, setBusy] = useState(false);
  const start = () => {
    const work = onClick?.();
    if (!(work instanceof Promise)) return;
    setBusy(true);
    work.finally(() => setBusy(false));
  };
  // Not `disabled`, which would drop the keyboard's focus.
  return busy ? { "aria-disabled": true } : { onClick: start };
}
