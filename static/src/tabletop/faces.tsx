import "./faces.css";

export function Faces({ dice }: { dice: readonly number[] }) {
  return (
    <ol class="faces" aria-label="Dice">
      {dice.map((face, place) => (
        <li key={place}>{face}</li>
      ))}
    </ol>
  );
}
