import { useEffect, useRef } from "preact/hooks";
import { listDue } from "../battle/plan-schedule";
import { route, usePath } from "../lib/router";
import { useBattle, usePhone } from "../session";
import { addresseesOf, usePlan } from "../session/use-plan";
import { announce } from "../ui";
import { LinkBanner } from "./banners";
import { buzz } from "./clock-alerts";
import { useFrozenWhileListTouched } from "./frozen-banner";

/** Stays on every screen while an order is due. It leaves the order's words out, because players see the screen. */
export default function OrderBanner() {
  const { setup } = usePhone();
  const battle = useBattle();
  const plan = usePlan();
  const path = usePath();
  const due = listDue(plan, battle).filter(({ what, at }) => what === "order" && at <= battle.at);
  const orders = (plan.orders ?? []).filter(({ id }) => due.some((each) => each.id === id));
  const count = orders.length === 1 ? "An order is" : `${orders.length} orders are`;
  const message = `${count} due for ${addresseesOf(setup, orders)}.`;
  const known = useRef<string[]>([]);
  const ids = orders.map(({ id }) => id);
  useEffect(() => {
    if (ids.some((id) => !known.current.includes(id))) {
      announce(message);
      buzz();
    }
    known.current = [...known.current, ...ids];
  }, [JSON.stringify(ids)]);
  const href = route("plan", "orders", ...(ids.length === 1 ? ids : []));
  const shown = ids.length > 0 && route(...path) !== href;
  return useFrozenWhileListTouched(shown && <LinkBanner href={href} message={message} warning />);
}
