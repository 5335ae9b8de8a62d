import routes from "manifests:route";
import { route } from "../lib/router";
import { type Tab, useBattle, usePhone, usePlayed, useScenarioChoice } from "../session";
import { Icon } from "../ui";

export function Tabs({ screen }: { screen: string }) {
  const { identity, solo } = usePhone();
  const [scenario] = useScenarioChoice();
  const played = usePlayed();
  const tabs = Object.entries(routes)
    .flatMap(([name, { tab }]) => {
      const shown = tab?.(identity.role, solo);
      return shown && (!shown.chapter || played(shown.chapter)) ? { name, ...shown } : [];
    })
    .sort((one, other) => one.order - other.order);
  const current = tabs.some(({ name }) => name === screen) ? screen : (routes[screen]?.under ?? "rulings");
  return (
    <nav class="tabs" aria-label="Main">
      {tabs.map(({ name, icon, label, count, path = "" }) => (
        <a key={name} href={route(name) + path} aria-current={name === current ? "page" : undefined}>
          <Icon name={icon} />
          {label}
          {count && scenario && <TabCount of={count} />}
        </a>
      ))}
    </nav>
  );
}

/** Hidden from screen readers, because the tab's screen gives the same count in words. */
function TabCount({ of }: { of: NonNullable<Tab["count"]> }) {
  const count = of(usePhone(), useBattle());
  return count ? (
    <span class="tabs-count" aria-hidden="true">
      {count > 99 ? "99+" : count}
    </span>
  ) : null;
}
