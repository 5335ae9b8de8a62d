import { CENTRE, ClockFace, type Point, RADIUS, towards } from "../ui/clock-face";
import "./scatter.css";
import type { Mark } from "../generated/rules";

const LEAST_REACH_IN = 8;

/** Where each mark starts from and ends up, in inches from the aiming point. */
function placed(marks: readonly Mark[]): { mark: Mark; from: Point; to: Point }[] {
  let to = CENTRE;
  return marks.map((mark) => {
    const from = mark.shape === "drift" ? to : CENTRE;
    to = towards(mark.bearing_deg / 30, mark.distance_in, from);
    return { mark, from, to };
  });
}

function inWords({ shape, width_in, length_in, bearing_deg, distance_in }: Mark): string {
  const way = `${distance_in} in towards ${Math.round(bearing_deg / 30) % 12 || 12} o'clock`;
  if (shape === "drift") return `It drifts ${way}.`;
  const what = shape === "strip" ? `A strip ${width_in} in by ${length_in} in` : `A zone ${width_in} in across`;
  return `${what}, ${distance_in ? way : "on the spot"}.`;
}

/** The table from above, to scale, with the aiming point in the middle of a clock face. */
export function Scatter({ marks }: { marks: readonly Mark[] }) {
  const spots = placed(marks);
  const extents = spots.map(({ mark, to }) => Math.hypot(to.x, to.y) + mark.length_in + mark.width_in / 2);
  const reach = 2 * Math.ceil(Math.max(LEAST_REACH_IN, ...extents) / 2 - 0.001);
  const scale = RADIUS / reach;
  return (
    <figure class="scatter">
      <ClockFace label={marks.map(inWords).join(" ")}>
        <circle class="scatter-ring" r={RADIUS} />
        <circle class="scatter-ring" r={RADIUS / 2} />
        <g transform={`scale(${scale})`}>
          {spots.map(({ mark, from, to }, place) => (
            <g key={place} class={`scatter-${mark.shape}`}>
              <g transform={`translate(${to.x} ${to.y}) rotate(${mark.bearing_deg})`}>
                {mark.shape === "strip" ? (
                  <rect x={-mark.width_in / 2} y={-mark.length_in} width={mark.width_in} height={mark.length_in} />
                ) : (
                  <circle r={mark.width_in / 2} />
                )}
              </g>
              <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
            </g>
          ))}
        </g>
      </ClockFace>
      <figcaption class="muted">
        The cross is the aiming point. The rings are at {reach / 2} and {reach} in.
      </figcaption>
    </figure>
  );
}
