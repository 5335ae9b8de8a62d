import { type RouteProps, useRulebook } from "../../session";
import { lazy } from "../../ui";
import { RulingsMenu } from "./menu";

const FormScreen = lazy(async () => (await import("./form-screen")).FormScreen);
const RecordedScreen = lazy(async () => (await import("./recorded-screen")).RecordedScreen);

export default function Rulings({ path: [id, action] }: RouteProps) {
  const ruling = useRulebook().rulings.find((each) => each.id === id);
  if (id === "recorded" && action) return <RecordedScreen key={action} id={action} />;
  return ruling ? <FormScreen key={id} ruling={ruling} /> : <RulingsMenu />;
}
