import { NotPlayed } from "../../components/not-played";
import { type RouteProps, useRulebook } from "../../session";
import { lazy } from "../../ui";
import { RulingsMenu } from "./menu";

const FormScreen = lazy(async () => (await import("./form-screen")).FormScreen);
const RecordedScreen = lazy(async () => (await import("./recorded-screen")).RecordedScreen);

export default function Rulings({ path: [id, action] }: RouteProps) {
  const book = useRulebook();
  const ruling = book.rulings.find((each) => each.id === id);
  if (id === "recorded" && action) return <RecordedScreen key={action} id={action} />;
  const off = book.houseRules?.off.filter((chapter) => book.chapters?.[chapter]?.rulings.includes(id ?? ""));
  if (off?.length) return <NotPlayed chapters={off} />;
  return ruling ? <FormScreen key={id} ruling={ruling} /> : <RulingsMenu />;
}
