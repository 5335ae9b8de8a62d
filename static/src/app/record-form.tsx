import { useState } from "preact/hooks";
import { Segmented } from "../ui/segmented";
import { usePhone } from "./hooks";

/** A form's values, and `bind(name)`, which gives a control its value and its way to change it. */
export function useForm<T extends object>(initial: T) {
  const [values, setValues] = useState(initial);
  const bind = <K extends keyof T>(name: K) => ({
    value: values[name],
    onChange: (value: T[K]) => setValues((before) => ({ ...before, [name]: value })),
  });
  const bindToggle = (name: keyof T) => ({
    checked: Boolean(values[name]),
    onChange: (checked: boolean) => setValues((before) => ({ ...before, [name]: checked })),
  });
  return { values, bind, bindToggle };
}

export function optionsOf<T extends string>(labels: Record<T, string>): { value: T; label: string }[] {
  return Object.entries<string>(labels).map(([value, label]) => ({ value: value as T, label }));
}

export function useFirstSide(): string {
  return usePhone().setup.sides[0]?.id ?? "";
}

export function SideChoice(control: { value: string; onChange: (side: string) => void }) {
  const options = usePhone().setup.sides.map(({ id, name }) => ({ value: id, label: name }));
  return <Segmented label="Side" options={options} columns={2} {...control} />;
}
