/** A map of one shot, to scale: the aiming point inside a clock face, and the kill radii around the impact. */

import { useUnits } from "../../session/use-units";
import { ClockFace, RADIUS, towards } from "../../ui/clock-face";

export function FallOfShot({ figures }: { figures: Record<string, number> }) {
  const { unit, units } = useUnits();
  const { direction, scatter_yd, exposed_yd = 0, prepared_yd = 0 } = figures;
  if (!direction || !scatter_yd) return null;
  const scale = (RADIUS - 4) / (scatter_yd + Math.max(exposed_yd, prepared_yd));
  const { x, y } = towards(direction, scatter_yd * scale);
  const label = `The shell lands ${scatter_yd} ${units} from the aiming point, at ${direction} o'clock`;
  return (
    <figure class="card shot">
      <ClockFace label={label} marked={direction}>
        <circle class="shot-face" r={RADIUS} />
        <circle class="shot-exposed" cx={x} cy={y} r={exposed_yd * scale} />
        <circle class="shot-prepared" cx={x} cy={y} r={prepared_yd * scale} />
        <path class="shot-line" d={`M0 0L${x} ${y}`} />
      </ClockFace>
      <figcaption class="muted">
        The cross is the aiming point, and 12 is away from the observer. The ring is {exposed_yd} {unit}, for men in the
        open; the solid centre is {prepared_yd} {unit}, for men in cover.
      </figcaption>
    </figure>
  );
}
