import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "./icon";
import "./screen.css";

/** In letters. A longer title is set smaller, so that it does not push the screen's content down. */
const LONG_TITLE = 26;

interface ScreenProps {
  title: string;
  /** Where the back arrow leads, such as `#/rulings`, or what it does. */
  back?: string | (() => void);
  /** Beside the title. */
  aside?: ComponentChildren;
  /** Stays in view under the thumb while the rest scrolls. */
  footer?: ComponentChildren;
  /** Uses a laptop's whole width. */
  wide?: boolean;
  children?: ComponentChildren;
}

export function Screen({ title, back, aside, footer, wide, children }: ScreenProps) {
  useEffect(() => {
    document.title = `${title} · Umpire`;
  }, [title]);
  return (
    <div class={wide ? "screen screen-wide" : "screen"}>
      <div class="inline gap-2 screen-head">
        {typeof back === "function" && (
          <button class="screen-back" type="button" aria-label="Back" onClick={back}>
            <Icon name="back" />
          </button>
        )}
        {typeof back === "string" && (
          <a class="screen-back" href={back} aria-label="Back">
            <Icon name="back" />
          </a>
        )}
        <h1 class={title.length > LONG_TITLE ? "long-title" : undefined}>{title}</h1>
        {aside}
      </div>
      <div class="screen-body stack">{children}</div>
      {footer && <div class="screen-foot stack gap-2">{footer}</div>}
    </div>
  );
}

interface SectionProps {
  title: string;
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

export function Section({ title, aside, children }: SectionProps) {
  return (
    <section class="section stack gap-2">
      <div class="spread">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
