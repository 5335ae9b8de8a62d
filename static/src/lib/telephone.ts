/** The first number in the text as it is dialled, or null. It holds only digits and a plus, so it is safe in a link. */
export function dialled(text: string): string | null {
  const number = (text.includes("+") ? text.replace("(0)", "") : text).match(/\+?\d[\d\s().-]*/);
  return number?.[0].replace(/[^\d+]/g, "") ?? null;
}
