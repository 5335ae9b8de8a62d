import { useBattle, usePhone, usePlayed } from "../../session";
import "./strengths.css";
import { sideLivesLeft } from "../../battle/features/lives";
import { medicAllowance } from "../../battle/features/medics";
import { Citation, Section } from "../../ui";

/** Who is here on each side, and the medics that this allows. Too many medics is only a warning. */
export function Strengths() {
  const { sides } = usePhone().setup;
  const battle = useBattle();
  const medics = usePlayed()("medics");
  return (
    <Section title={medics ? "Strength and medics" : "Strength"} aside={medics && <Citation rule="IV.1.1" />}>
      <ul class="list">
        {sides.map(({ id, name }) => {
          const { checked_in: here, expected } = medicAllowance(battle, id);
          const over = here.medics - here.allowed;
          const out = [...battle.subjects.values()].filter((man) => man.out && man.side === id).length;
          const shared = sideLivesLeft(battle, id);
          return (
            <li key={id} class="lines list-row">
              <strong>
                {name}: {here.men} of {expected.men} checked in{out > 0 && `, ${out} out`}
              </strong>{" "}
              {medics && (
                <span>
                  Medics: {here.medics} here, {here.allowed} allowed
                  {expected.allowed > here.allowed && ` (${expected.allowed} once all are in)`}.{" "}
                  {over > 0 && <strong class="too-many">{over} too many for now.</strong>}
                </span>
              )}
              {shared !== null && <span> Shared lives left: {shared}.</span>}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
