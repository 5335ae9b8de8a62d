import "./log-line.css";

interface LogLineProps {
  time: string;
  words: string;
  author: string;
  /** What became of the record, such as "No effect". */
  mark?: string;
  struckOut?: boolean;
}

/** One record: when, what, and who recorded it. */
export function LogLine({ time, words, author, mark, struckOut }: LogLineProps) {
  return (
    <span class="log-line">
      <strong>{time}</strong> {struckOut ? <s>{words}</s> : <span>{words}</span>}{" "}
      <span class="muted">
        {mark && <strong>{mark} · </strong>}by {author}
      </span>
    </span>
  );
}
