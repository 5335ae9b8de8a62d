import type { Order, Setup, State } from "../../battle";
import { type OrderTimes, orderTimes } from "../../battle/plan-schedule";
import { useRecord } from "../../components/recording/use-record";
import { route } from "../../lib/router";
import { age } from "../../lib/time";
import { useBattle, useClockTime, usePhone } from "../../session";
import { addresseesOf, usePlan } from "../../session/use-plan";
import { Button, MenuSection, Notice, Screen } from "../../ui";
import { RealStart } from "./real-start";

const STAGES = { due: "Due now", later: "To come", missed: "Never delivered", delivered: "Delivered" };

type TimedOrder = Order & OrderTimes & { stage: keyof typeof STAGES };

function stageOf({ due_at, delivered_at }: OrderTimes, { at, ended_at }: State): TimedOrder["stage"] {
  if (delivered_at !== null) return "delivered";
  if (ended_at !== null) return "missed";
  return due_at <= at ? "due" : "later";
}

function useOrders(): TimedOrder[] {
  const battle = useBattle();
  const plan = usePlan();
  return orderTimes(plan, battle)
    .map((times, place) => ({ ...(plan.orders?.[place] as Order), ...times, stage: stageOf(times, battle) }))
    .sort((one, other) => one.due_at - other.due_at);
}

const forWhom = (setup: Setup, order: Order) => `For ${addresseesOf(setup, [order])}`;

export function OrdersScreen() {
  const { setup } = usePhone();
  const time = useClockTime();
  const orders = useOrders();
  const item = (order: TimedOrder) => ({
    title: order.title,
    hint: forWhom(setup, order),
    badge: time(order.delivered_at ?? order.due_at),
    href: route("plan", "orders", order.id),
  });
  return (
    <Screen title="Orders" back={route("plan")}>
      <RealStart />
      {orders.length === 0 && <p class="empty">This scenario's plan has no orders.</p>}
      {Object.entries(STAGES).map(([stage, title]) => (
        <MenuSection key={stage} title={title} items={orders.filter((each) => each.stage === stage).map(item)} />
      ))}
    </Screen>
  );
}

export function OrderScreen({ id }: { id: string }) {
  const { setup } = usePhone();
  const { at } = useBattle();
  const record = useRecord();
  const time = useClockTime();
  const order = useOrders().find((each) => each.id === id);
  if (!order) return <OrdersScreen />;
  const { title, text, due_at, delivered_at, stage } = order;
  const deliver = delivered_at === null && (
    <Button
      tone={stage === "due" ? "primary" : "plain"}
      onClick={() => record({ kind: "order_delivered", order: id }, `Delivered: ${title}.`)}
    >
      {stage === "later" ? "Delivered early" : "Delivered"}
    </Button>
  );
  return (
    <Screen title={title} back={route("plan", "orders")} footer={deliver}>
      <p class="plan-text">
        <strong>{forWhom(setup, order)}</strong> <br />
        <span class="muted">
          Due at {time(due_at)}
          {stage === "due" && `, ${age(at - due_at)}`}
        </span>
      </p>
      {stage === "due" && <RealStart />}
      {text && <p class="card plan-text order-text">{text}</p>}
      {delivered_at !== null && <Notice title={`Delivered at ${time(delivered_at)}.`} />}
    </Screen>
  );
}
