import type { Lane, Minefield } from "../../battle";
import { isCleared } from "../../battle/features/lane-progress";
import { useUnits } from "../../session/use-units";

/** The picture's own units. The field's depth runs from left to right. */
const LENGTH = 320;
const VERGE = 26;
const THINNEST_LANE = 44;
const THICKEST_LANE = 150;
const SMALLEST_SQUARE_WITH_A_MINE = 7;

const upTo = (end: number, step = 1) => Array.from({ length: Math.ceil(end / step) }, (_, place) => place * step);

/** The corner of each square, in yards from the lane's left and its near edge, and whether all of it is clear. */
function squaresOf(lane: Lane): { x: number; y: number; clear: boolean }[] {
  const [side, depth] = [lane.square_yd, lane.cleared.length];
  const isClear = (x: number, y: number) =>
    upTo(Math.min(side, depth - y)).every((dy) =>
      upTo(Math.min(side, lane.width_yd - x)).every((dx) => isCleared(lane, x + dx, y + dy)),
    );
  return upTo(depth, side).flatMap((y) => upTo(lane.width_yd, side).map((x) => ({ x, y, clear: isClear(x, y) })));
}

export function progressOf(lane: Lane): string {
  const squares = squaresOf(lane);
  return `${squares.filter(({ clear }) => clear).length} of ${squares.length} squares clear`;
}

/** The lanes are drawn square by square. The mined ground beside them has a fixed width in the picture. */
export function Picture({ field, lanes }: { field: Minefield; lanes: Lane[] }) {
  const { unit } = useUnits();
  const scale = LENGTH / field.depth_yd;
  let bottom = VERGE;
  const strips = lanes.map((lane) => {
    const strip = {
      lane,
      top: bottom,
      height: Math.max(THINNEST_LANE, Math.min(THICKEST_LANE, lane.width_yd * scale)),
    };
    bottom += strip.height + VERGE;
    return strip;
  });
  const height = Math.max(bottom, 3 * VERGE);
  const words = [`${field.name}, ${field.width_yd} by ${field.depth_yd} ${unit}`, ...lanes.map(progressOf)].join(". ");
  return (
    <figure class="mine-picture">
      <svg viewBox={`-2 -2 ${LENGTH + 4} ${height + 4}`} role="img" aria-label={words}>
        <defs>
          <pattern id="mined" width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
            <path class="mine-hatch" d="M4.5 0v9" />
          </pattern>
        </defs>
        <rect width={LENGTH} height={height} fill="url(#mined)" />
        {strips.map((strip) => (
          <Strip key={strip.lane.id} scale={scale} {...strip} />
        ))}
        <rect class={field.taped ? "mine-tape" : "mine-edge"} width={LENGTH} height={height} />
      </svg>
      <figcaption class="spread muted">
        <span>Near edge</span>
        <span>
          {field.width_yd} {unit} wide, {field.depth_yd} deep
        </span>
        <span>Far edge</span>
      </figcaption>
    </figure>
  );
}

function Strip({ lane, top, height, scale }: { lane: Lane; top: number; height: number; scale: number }) {
  const [side, depth, across] = [lane.square_yd, lane.cleared.length, height / lane.width_yd];
  const box = (x: number, y: number, wide: number, deep: number) =>
    `M${y * scale} ${x * across}h${deep * scale}v${wide * across}h${-deep * scale}z`;
  const squares = squaresOf(lane).map((square) => ({
    ...square,
    wide: Math.min(side, lane.width_yd - square.x),
    deep: Math.min(side, depth - square.y),
  }));
  const cleared = upTo(depth).flatMap((y) =>
    upTo(lane.width_yd).map((x) => (isCleared(lane, x, y) ? box(x, y, 1, 1) : "")),
  );
  const mined =
    Math.min(scale, across) * side >= SMALLEST_SQUARE_WITH_A_MINE ? squares.filter(({ clear }) => !clear) : [];
  return (
    <g transform={`translate(0 ${top})`}>
      <rect class="mine-lane" width={LENGTH} height={height} />
      <path class="mine-cleared" d={cleared.join("")} />
      <path class="mine-squares" d={squares.map(({ x, y, wide, deep }) => box(x, y, wide, deep)).join("")} />
      {mined.map(({ x, y, wide, deep }) => (
        <circle
          key={`${x} ${y}`}
          class="mine-mark"
          cx={(y + deep / 2) * scale}
          cy={(x + wide / 2) * across}
          r={Math.min(7, (deep * scale) / 5, (wide * across) / 5)}
        />
      ))}
    </g>
  );
}
