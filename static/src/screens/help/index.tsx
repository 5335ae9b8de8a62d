import marshal from "../../../../docs/marshal.md";
import referee from "../../../../docs/referee.md";
import type { RouteProps } from "../../session";
import { Screen } from "../../ui";
import "./help.css";

/** The manual's own pages, which the build turns into HTML. */
export default function Help({ path: [page] }: RouteProps) {
  const [title, html] = page === "referee" ? ["Help for referees", referee] : ["Help for marshals", marshal];
  return (
    <Screen title={title} back="#/more">
      <div class="help stack" dangerouslySetInnerHTML={{ __html: html }} />
    </Screen>
  );
}
