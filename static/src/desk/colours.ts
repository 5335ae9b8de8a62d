const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Changes the colours without a reload, so that nothing typed is lost. A cookie tells the server for later pages. */
export function enableColourButtons(chooser: HTMLElement): void {
  const buttons = [...chooser.querySelectorAll("button")];
  const { dataset } = document.documentElement;
  const mark = () => {
    for (const button of buttons) button.setAttribute("aria-pressed", String(button.value === dataset.mode));
  };
  for (const button of buttons) {
    button.addEventListener("click", () => {
      dataset.mode = button.value;
      // biome-ignore lint/suspicious/noDocumentCookie: plain http has no cookieStore.
      document.cookie = `colours=${button.value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
      mark();
    });
  }
  mark();
  chooser.hidden = false;
}
