import "./faces.css";

const MOST_LARGE = 21;

export function Faces({ dice }: { dice: readonly number[] }) {
  return (
    <ol class={dice.length > MOST_LARGE ? "faces faces-many" : "faces"} aria-label="Dice">
      {dice.map((face, place) => (
        <li key={place}>{face}</li>
      ))}
    </ol>
  );
}
