/** The code in a join link, or null for anything else that a camera might see, such as a tag. */
export function codeInLink(text: string): string | null {
  return text.match(/#\/join\/([\w-]+)/)?.[1] ?? null;
}

/** An iPhone keeps a home-screen app's storage apart from Safari's, and clears Safari's after a week. */
export function mustInstallFirst(): boolean {
  const { standalone } = navigator as { standalone?: boolean };
  return standalone === false && isSecureContext;
}
