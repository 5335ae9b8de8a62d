import type { ComponentChildren } from "preact";
import { useBusy } from "./busy";
import { Icon } from "./icon";
import "./menu.css";
import { Section } from "./screen";

export interface MenuItem {
  title: string;
  hint?: string;
  /** At the row's end: a count or a time. */
  badge?: ComponentChildren;
  href?: string;
  onClick?: () => unknown;
}

/** A list of links or buttons. */
export function Menu({ items }: { items: readonly MenuItem[] }) {
  return (
    <ul class="list">
      {items.map((item, place) => (
        <li key={item.href ?? place}>
          <MenuRow {...item} />
        </li>
      ))}
    </ul>
  );
}

/** A menu under a heading. It is left out while it has no items. */
export function MenuSection({ title, items }: { title: string; items: readonly MenuItem[] }) {
  return items.length === 0 ? null : (
    <Section title={title}>
      <Menu items={items} />
    </Section>
  );
}

function MenuRow({ title, hint, badge, href, onClick }: MenuItem) {
  const once = useBusy(onClick);
  const content = (
    <>
      <span class="lines">
        <strong>{title}</strong>
        {hint && <span class="muted"> {hint}</span>}
      </span>
      {badge ? <span class="menu-badge">{badge}</span> : null}
      <Icon name="next" />
    </>
  );
  return href ? (
    <a class="inline gap-2 list-button menu-row" href={href} {...once}>
      {content}
    </a>
  ) : (
    <button class="inline gap-2 list-button menu-row" type="button" {...once}>
      {content}
    </button>
  );
}
