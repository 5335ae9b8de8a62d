import { route } from "../../lib/router";
import { isRefereesPhone, type RouteProps, usePhone } from "../../session";
import { Screen } from "../../ui";
import { AwardScreen } from "./award";
import { ObjectiveScreen } from "./objective";
import { OrderScreen, OrdersScreen } from "./orders";
import { PlanScreen } from "./plan";
import "./plan.css";
import { ScoreScreen } from "./score";
import { SignScanner, SignScreen } from "./signs";

export default function Plan({ path: [page, id = ""] }: RouteProps) {
  if (!isRefereesPhone(usePhone())) {
    return (
      <Screen title="Objectives" back={route("rulings")}>
        <p class="empty">Only referees have the plan and the score.</p>
      </Screen>
    );
  }
  switch (page) {
    case "objective":
      return <ObjectiveScreen key={id} id={id} />;
    case "scan":
      return <SignScanner />;
    case "sign":
      return <SignScreen key={id} code={id} />;
    case "orders":
      return id ? <OrderScreen key={id} id={id} /> : <OrdersScreen />;
    case "score":
      return <ScoreScreen />;
    case "award":
      return <AwardScreen />;
    default:
      return <PlanScreen />;
  }
}
