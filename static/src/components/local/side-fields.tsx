import { Button, Section, TextField } from "../../ui";

interface SideFieldsProps {
  sides: string[];
  /** How many of them the event has already. Those cannot be left empty. */
  kept?: number;
  onChange: (sides: string[]) => void;
}

export function SideFields({ sides, kept = 0, onChange }: SideFieldsProps) {
  const add = (
    <Button small onClick={() => onChange([...sides, ""])}>
      Add a side
    </Button>
  );
  return (
    <Section title="Sides" aside={add}>
      {sides.map((side, place) => (
        <TextField
          key={place}
          label={`Side ${place + 1}`}
          placeholder={place < kept ? "" : "Leave empty for none"}
          value={side}
          maxLength={56}
          onChange={(name) => onChange(sides.map((other, at) => (at === place ? name : other)))}
        />
      ))}
    </Section>
  );
}
