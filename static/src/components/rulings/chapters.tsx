import { groupBy } from "../../lib/group-by";
import { useScenarioState } from "../../session";
import { Menu, type MenuItem, ruleName } from "../../ui";
import "./chapters.css";

const moduleOf = (rule: string) => ruleName(rule).replace(/ \d.*/, "");

/** A long menu folded under the book's modules. Those left open are open again on coming back. One is not folded. */
export function Chapters({ name, items }: { name: string; items: readonly (MenuItem & { rule: string })[] }) {
  const [open, setOpen] = useScenarioState<Record<string, boolean>>(`chapters:${name}`, {});
  const modules = groupBy(items, ({ rule }) => moduleOf(rule));
  if (modules.length === 1) return <Menu items={items} />;
  return (
    <div class="stack gap-1 chapters">
      {modules.map(([module, rows]) => (
        <details
          key={module}
          open={open[module]}
          onToggle={({ currentTarget }) => setOpen((before) => ({ ...before, [module]: currentTarget.open }))}
        >
          <summary>{module}</summary>
          <Menu items={rows} />
        </details>
      ))}
    </div>
  );
}
