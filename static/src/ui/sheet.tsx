import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button";
import { Icon } from "./icon";
import "./sheet.css";

interface SheetProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal panel at the bottom of the screen. It is open while it is rendered. */
export function Sheet({ title, onClose, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class="sheet" ref={dialog} aria-label={title} onClose={onClose}>
      <div class="sheet-head spread">
        <h2>{title}</h2>
        <Button small tone="quiet" label="Close" onClick={onClose}>
          <Icon name="close" />
        </Button>
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}
