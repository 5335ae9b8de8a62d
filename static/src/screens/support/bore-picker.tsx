import { radii } from "../../rules/tmhs/radii";
import { useRulebook } from "../../session";
import { useUnits } from "../../session/use-units";
import { Segmented } from "../../ui";

/** A common piece from each line of the radius table. */
const BORES_MM = [60, 81, 105, 155];
export const USUAL_BORE_MM = 105;

export function BorePicker({ value, onChange }: { value: number; onChange: (boreMm: number) => void }) {
  const { numbers } = useRulebook();
  const { unit } = useUnits();
  const options = BORES_MM.map((bore) => {
    const [exposed] = radii(numbers, bore) ?? [];
    return { value: bore, label: bore, hint: exposed ? `${exposed} ${unit}` : "no burst", disabled: !exposed };
  });
  return <Segmented label="Bore in mm, and kill radius" options={options} value={value} onChange={onChange} />;
}
