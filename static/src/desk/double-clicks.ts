// The server acts once on a form that is sent twice. This avoids the second request, and also ignores a second
// click that lands on another control because the page changed between the two.
const DOUBLE_CLICK_MS = 400;
const SAME_PLACE_PX = 24;
// If no answer has come by then, the link may have dropped the form, and it may be sent again.
const RESEND_MS = 8000;

function ignoreSecondClick(click: MouseEvent): void {
  const byKeyboard = click.detail === 0;
  if (byKeyboard || !(click.target as Element).closest("a, form button, summary")) return;
  const [at, x, y] = JSON.parse(sessionStorage.getItem("click") ?? "[0, 0, 0]") as [number, number, number];
  const soon = Math.abs(Date.now() - at) < DOUBLE_CLICK_MS;
  if (soon && Math.hypot(click.clientX - x, click.clientY - y) < SAME_PLACE_PX) click.preventDefault();
  else sessionStorage.setItem("click", JSON.stringify([Date.now(), click.clientX, click.clientY]));
}

function sendOnce(submit: SubmitEvent): void {
  const form = submit.target as HTMLFormElement;
  if (form.getAttribute("method") !== "post") return;
  if (form.hasAttribute("aria-busy")) {
    submit.preventDefault();
    return;
  }
  const release = () => form.removeAttribute("aria-busy");
  form.setAttribute("aria-busy", "true");
  setTimeout(release, RESEND_MS);
  addEventListener("pageshow", release, { once: true });
}

export function ignoreDoubleClicks(): void {
  addEventListener("click", ignoreSecondClick, true);
  addEventListener("submit", sendOnce);
}
