import { useRulebook } from "../../app/hooks";
import { FormScreen } from "./form-screen";
import { RulingsMenu } from "./menu";
import { RecordedScreen } from "./recorded-screen";

export default function Rulings({ path: [id, action] }: { path: string[] }) {
  const ruling = useRulebook().rulings.find((each) => each.id === id);
  if (id === "recorded" && action) return <RecordedScreen key={action} id={action} />;
  return ruling ? <FormScreen key={id} ruling={ruling} /> : <RulingsMenu />;
}
