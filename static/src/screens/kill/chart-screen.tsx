import { Headings } from "../../components/forms/book-table";
import { ChoiceField } from "../../components/forms/choice-field";
import { go, route } from "../../lib/router";
import { type Chart, chartOf, FACINGS, type Gun, type Vehicle } from "../../rules/tmhs/chart";
import { useRulebook } from "../../session";
import { Notice, Screen, Section } from "../../ui";

export const FACING_NAMES = { front: "Front", side: "Side", rear: "Rear" };
export const CELL_WORDS = { yes: "pierces", no: "bounces", marginal: "marginal", missing: "not charted" };

/** One gun's row of the penetration chart, with where every figure came from. */
export function ChartScreen({ gun: id }: { gun?: string }) {
  const chart = chartOf(useRulebook().numbers);
  const guns = [...chart.guns.values()];
  const gun = chart.guns.get(id ?? "") ?? guns[0];
  const vehicles = [...chart.vehicles.values()];
  return (
    <Screen title="Penetration chart" back={route("kill")}>
      <Notice title="Umpire's chart, not the TMHS one" rule="II.1.2.0" />
      <ChoiceField
        label="Gun"
        hint={gun?.penetration_mm ? `Pierces ${gun.penetration_mm} mm along the line of sight.` : ""}
        options={guns.map((each) => [each.id, each.name])}
        value={gun?.id}
        onChange={(picked = "") => go(route("kill", "chart", picked), { replace: true })}
      />
      {gun && <Cells chart={chart} gun={gun} vehicles={vehicles} />}
      <Section title="Sources">
        <p>{chart.credit}</p>
        <dl class="chart-sources">
          {[...(gun ? [gun] : []), ...vehicles].map(({ name, source, confidence }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd class="muted">{source ? `${source}. Confidence: ${confidence}.` : "The club's own entry."}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </Screen>
  );
}

function Cells({ chart, gun, vehicles }: { chart: Chart; gun: Gun; vehicles: Vehicle[] }) {
  return (
    <table class="chart-cells">
      <Headings headings={["Vehicle", ...Object.values(FACING_NAMES)]} />
      <tbody>
        {vehicles.map(({ id, name, armour_mm }) => (
          <tr key={id}>
            <th scope="row">{name}</th>
            {FACINGS.map((facing) => {
              const cell = chart.cell(gun.id, id, facing);
              const answer = cell?.penetrates ?? "missing";
              return (
                <td key={facing} class={`chart-${answer}`}>
                  {CELL_WORDS[answer]}{" "}
                  <small>{cell?.source === "club" ? "club's call" : armour_mm && `${armour_mm[facing]} mm`}</small>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
