/** Like `useMemo`, but one result is shared by all callers. */
export function memoiseLast<T>(): (inputs: unknown[], work: () => T) => T {
  let last: { inputs: unknown[]; answer: T } | undefined;
  return (inputs, work) => {
    if (!last?.inputs.every((input, place) => input === inputs[place])) last = { inputs, answer: work() };
    return last.answer;
  };
}
