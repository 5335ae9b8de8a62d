import type { Played } from "../../session";

/**
 * A paragraph, list item or table row that holds `<!-- chapters: medics prisoners -->` is left out unless one of those
 * is played. A heading that holds it takes its whole section with it.
 */
export function withoutUnplayed(html: string, played: Played): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const comments = document.createTreeWalker(body, NodeFilter.SHOW_COMMENT);
  const unplayed: Element[] = [];
  while (comments.nextNode()) {
    const { textContent, parentElement } = comments.currentNode;
    const [label, ...chapters] = (textContent ?? "").trim().split(" ");
    const block = parentElement?.closest("h2, p, li, tr");
    if (label === "chapters:" && block && !played(...chapters)) unplayed.push(block);
  }
  for (const block of unplayed) {
    while (block.matches("h2") && block.nextElementSibling?.matches(":not(h2)")) block.nextElementSibling.remove();
    block.remove();
  }
  return body.innerHTML;
}
