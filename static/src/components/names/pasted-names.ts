/** Reads a list of names as people paste it from a message or a spreadsheet. The desk's import reads whole files. */

import { numberKey, type Side } from "../../battle";

export interface ListedMan {
  name: string;
  number: string;
  unit: string;
  side: string | null;
  role: "soldier" | "medic";
}

export interface PastedNames {
  people: ListedMan[];
  /** A sentence for each line that was left out or changed. */
  remarks: string[];
}

interface Known {
  sides: readonly Side[];
  /** Those who are on the roster already. */
  people: readonly Pick<ListedMan, "name" | "number" | "unit" | "side">[];
  /** Numbers that are in use, and so are given to nobody who came without one. */
  usedNumbers?: readonly string[];
}

const LONGEST_TEXT = 120;
const NUMBER = /^(?:#|no\.? ?|nr\.? ?)?(\d{1,6})[.):]?$/i;
const NUMBER_FIRST = /^(?:#|no\.? ?|nr\.? ?)?(\d{1,6})(?:[.):]\s*|\s+)(?=[^\d\s])/i;
const NUMBER_LAST = /\s#?(\d{1,6})$/;
const BULLET = /^[\s]*[-–—*•·▪◦]+ */;
const CONTACT = /^\S+@\S+\.\S+$|^\+?(?:[ ()-]*\d){7,}$/;
const MEDIC = /^(medic|sani|sanit[aä]ter)$/i;
const HEADINGS = {
  number: /^(#|no\.?|nr\.?|num(ber)?|tag( number)?|id)$/i,
  name: /^((full|first|last|given|family|fore|sur|nick) ?)?names?$/i,
  unit: /^(unit|squad|platoon|company|group|club)$/i,
  side: /^(side|team|army|faction)$/i,
  role: /^(role|impression)$/i,
};

type Column = keyof typeof HEADINGS | undefined;

const plain = (text: string) => text.normalize("NFKC").toLowerCase();
const tidy = (text: string) =>
  text
    .replace(/\p{Cc}|[\u200b\ufeff\u2060\u200e\u200f]/gu, " ")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^"(.*)"$/, "$1");
const isWord = (cell = "") => /^[\p{L}'’.-]+$/u.test(cell);
const columnOf = (cell: string) => (Object.keys(HEADINGS) as Column[]).find((key) => key && HEADINGS[key].test(cell));

/** "Allies" names the side Allied. */
function sideNamed(cell: string, sides: Known["sides"]): string | undefined {
  const stem = (text: string) => plain(text).replace(/^the |(ie[sd]|s)$/g, "");
  return sides.find(({ name }) => stem(name) === stem(cell))?.id;
}

function cellsOf(line: string): string[] {
  if (line.includes("\t")) return line.split("\t").map(tidy);
  // A comma between quotation marks belongs to its cell.
  return line.split(/[;|()]| [-–—] |,(?=(?:[^"]*"[^"]*")*[^"]*$)/).map(tidy);
}

function byHeadings(cells: string[], columns: Column[], sides: Known["sides"]): ListedMan {
  const under = (column: Column) => cells.filter((cell, place) => cell && columns[place] === column).join(" ");
  const number = under("number");
  return {
    name: under("name"),
    number: NUMBER.exec(number)?.[1] ?? (/^[a-z\d]{1,8}$/i.test(number) ? number : ""),
    unit: under("unit"),
    side: sideNamed(under("side"), sides) ?? null,
    role: MEDIC.test(under("role")) ? "medic" : "soldier",
  };
}

function byContents(cells: string[], tabbed: boolean, sides: Known["sides"]): ListedMan {
  const man: ListedMan = { name: "", number: "", unit: "", side: null, role: "soldier" };
  const texts: string[] = [];
  for (const cell of cells.filter((each) => each && !CONTACT.test(each))) {
    const [number, side] = [NUMBER.exec(cell)?.[1], sideNamed(cell, sides)];
    const leading = texts.length || man.number ? null : NUMBER_FIRST.exec(cell);
    if (number && !man.number) man.number = number;
    else if (side) man.side = side;
    else if (MEDIC.test(cell)) man.role = "medic";
    else texts.push(cell.slice(leading?.[0].length));
    if (leading && !side) man.number = leading[1] ?? "";
  }
  // Two single words are one name: "Hale, Tom", or a column for each half.
  const split = isWord(texts[0]) && isWord(texts[1]);
  const name = texts.splice(0, split ? 2 : 1).join(tabbed ? " " : ", ");
  const trailing = man.number ? null : NUMBER_LAST.exec(name);
  return { ...man, name: name.slice(0, trailing?.index), number: trailing?.[1] ?? man.number, unit: texts[0] ?? "" };
}

/** A single line such as "Tom, Dick, Harry" is a list of its own. */
function linesOf(text: string, sides: Known["sides"]): string[] {
  const lines = text.split(/\r\n|[\n\r\u2028\u2029]/).filter(tidy);
  const parts = lines.length === 1 && !text.includes("\t") ? text.split(/[,;]/).map(tidy).filter(Boolean) : [];
  const isName = (part: string) => !NUMBER.test(part) && !sideNamed(part, sides) && !MEDIC.test(part);
  return parts.length > 2 && parts.every(isName) ? parts : lines;
}

function readLines(text: string, sides: Known["sides"], remarks: string[]): ListedMan[] {
  let columns: Column[] | null = null;
  let section: { side: string | null; unit: string } = { side: null, unit: "" };
  return linesOf(text, sides).flatMap((line) => {
    const whole = tidy(line).replace(BULLET, "");
    const title = whole.replace(/^[*_]+|[*_:]+$/g, "").trim();
    const cells = cellsOf(line.includes("\t") ? line : whole);
    const headings = cells.map(columnOf);
    const side = sideNamed(title, sides);
    if (headings.includes("name")) columns = cells.length > 1 ? headings : null;
    else if (columnOf(title) === "name") columns = null;
    else if (side) section = { side, unit: "" };
    else if (/:[*_]*$/.test(whole)) section = { ...section, unit: title };
    else {
      const man = columns ? byHeadings(cells, columns, sides) : byContents(cells, line.includes("\t"), sides);
      const given = columns && cells[columns.indexOf("side")];
      const quoted = `“${whole.slice(0, 40)}”`;
      if (!/\p{L}/u.test(man.name)) remarks.push(`${quoted} has no name, and is left out.`);
      else if (Math.max(man.name.length, man.unit.length) > LONGEST_TEXT)
        remarks.push(`${quoted} is too long for a name, and is left out.`);
      else {
        if (given && !man.side) remarks.push(`${man.name}: “${given}” is not one of the sides.`);
        return { ...man, side: man.side ?? section.side, unit: man.unit || section.unit };
      }
    }
    return [];
  });
}

/** A name that comes again is the same man, unless its number, unit or side says otherwise. */
function isSameMan(man: ListedMan, other: Known["people"][number]): boolean {
  const agree = (one: string | null, another: string | null) => !one || !another || plain(one) === plain(another);
  const sameNumber = agree(numberKey(man.number), numberKey(other.number));
  return (
    plain(man.name) === plain(other.name) && sameNumber && agree(man.unit, other.unit) && agree(man.side, other.side)
  );
}

/** Everyone gets a number of his own, because a marshal types it. */
export function readPastedNames(text: string, { sides, people: known, usedNumbers = [] }: Known): PastedNames {
  const remarks: string[] = [];
  const people: ListedMan[] = [];
  for (const man of readLines(text, sides, remarks)) {
    if (known.some((other) => isSameMan(man, other))) remarks.push(`${man.name} is on the roster already.`);
    else if (people.some((other) => isSameMan(man, other)))
      remarks.push(`${man.name} is listed twice, and counts once.`);
    else people.push(man);
  }
  const owners = new Map<string, { name: string }>(known.map((man) => [numberKey(man.number), man]));
  for (const man of people)
    if (man.number && !owners.has(numberKey(man.number))) owners.set(numberKey(man.number), man);
  const used = new Set(usedNumbers.map(numberKey));
  let next = 1;
  for (const man of people) {
    const owner = man.number ? owners.get(numberKey(man.number)) : undefined;
    if (owner === man) continue;
    while (owners.has(String(next)) || used.has(String(next))) next += 1;
    if (owner) remarks.push(`${owner.name} has number ${man.number}, so ${man.name} gets ${next}.`);
    man.number = String(next);
    owners.set(man.number, man);
  }
  return { people, remarks };
}
