/** Puts each pin's label where it covers nothing. One that fits nowhere is hidden, and its sign is found in the key. */

/** In the marks' own units, as the markup has them. */
const RADIUS = 13;
const GAP = 4;
/** In pixels, beside a label, so that it is not read as another pin's. */
const SPACE = 2;

const overlap = (one: DOMRect, other: DOMRect) =>
  one.left < other.right + SPACE && other.left < one.right + SPACE && one.top < other.bottom && other.top < one.bottom;

const within = (inner: DOMRect, outer: DOMRect) =>
  inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom;

export function placeLabels(frame: Element): void {
  const bounds = frame.getBoundingClientRect();
  // All is measured before anything is moved, so that the browser lays the page out once.
  const pins = [...frame.querySelectorAll(".map-pin")].map((pin) => {
    const [circle, label] = [pin.querySelector("circle"), pin.querySelector(".map-label")] as [Element, Element];
    return { label, marker: circle.getBoundingClientRect(), size: label.getBoundingClientRect() };
  });
  const taken = pins.map(({ marker }) => marker);
  for (const { label, marker, size } of pins) {
    const unit = marker.width / (2 * RADIUS);
    const [across, down] = [size.width / 2 + (RADIUS + GAP) * unit, size.height / 2 + (RADIUS + GAP / 2) * unit];
    const places = [
      [across, 0],
      [-across, 0],
      [0, down],
      [0, -down],
    ] as const;
    const boxAt = ([x, y]: readonly [number, number]) =>
      new DOMRect(
        marker.x + (marker.width - size.width) / 2 + x,
        marker.y + (marker.height - size.height) / 2 + y,
        size.width,
        size.height,
      );
    const free = places.find(
      (place) => within(boxAt(place), bounds) && !taken.some((box) => overlap(box, boxAt(place))),
    );
    label.setAttribute("visibility", free ? "visible" : "hidden");
    if (!free || !unit) continue;
    taken.push(boxAt(free));
    label.setAttribute("text-anchor", "middle");
    label.setAttribute("x", String(free[0] / unit));
    label.setAttribute("y", String(free[1] / unit));
  }
}
