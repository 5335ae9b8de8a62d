import type { ComponentChildren } from "preact";
import "./book-table.css";

interface BookTableProps {
  /** Headings first. */
  rows: string[][];
  show?: (cell: string) => ComponentChildren;
}

/** A table from a book's reference. */
export function BookTable({ rows: [headings = [], ...rows], show = (cell) => cell }: BookTableProps) {
  return (
    <table class="book-table">
      <Headings headings={headings} />
      <tbody>
        {rows.map((cells) => (
          <tr key={cells.join()}>
            {cells.map((cell, place) => (
              <td key={place}>{show(cell)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Headings({ headings }: { headings: readonly string[] }) {
  return (
    <thead>
      <tr>
        {headings.map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}
