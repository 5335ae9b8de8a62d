/** The code in a join link, or null for anything else that a camera might see, such as a tag. */
export function codeInLink(text: string): string | null {
  return text.match(/#\/join\/([\w-]+)/)?.[1] ?? null;
}
