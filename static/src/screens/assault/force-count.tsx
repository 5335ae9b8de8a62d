import { useState } from "preact/hooks";
import { usePlayed, useRulebook } from "../../session";
import { useUnits } from "../../session/use-units";
import { Citation, RuleHint } from "../../ui";
import { Stepper } from "../../ui/stepper";
import { type Count, menIn, type Side, withForce } from "./count";

/** Short names that fit beside a stepper, the commonest first. */
const COMMON = {
  bolt_action: "Bolt action",
  semi_automatic: "Semi-auto",
  other_automatic: "SMG",
  belt_fed: "Belt-fed",
};
const RARER = {
  carbine_or_shotgun: "Carbine, shotgun",
  automatic_rifle: "BAR, Bren",
  pistol: "Pistol",
  heavy_weapon: "Bazooka, gun",
  flamethrower: "Flame-thrower",
};

interface ForceCountProps {
  side: Side;
  count: Count;
  onChange: (changes: Partial<Count>) => void;
}

export function ForceCount({ side, count, onChange }: ForceCountProps) {
  const { numbers } = useRulebook();
  // Closed, the rarer weapons would still be most of what each tap redraws.
  const [open, setOpen] = useState(false);
  const { weapons, unarmed } = count[side];
  const defending = side === "defenders";
  const smoke = usePlayed()("smoke") && defending;
  const stepper = ([name, label]: [string, string]) => (
    <Stepper
      key={name}
      label={label}
      hint={`${numbers[`points_${name}`]} each`}
      value={weapons[name] ?? 0}
      onChange={(held) => onChange(withForce(count, side, { weapons: { ...weapons, [name]: held } }))}
    />
  );
  const hidden = Object.keys(RARER).reduce((men, name) => men + (weapons[name] ?? 0), unarmed);
  return (
    <div class="stack gap-1 assault-rows">
      {Object.entries(COMMON).map(stepper)}
      {defending && (
        <Stepper
          label="In hard cover"
          value={count.in_cover}
          steps={[1]}
          most={menIn(count.defenders)}
          all
          onChange={(in_cover) => onChange({ in_cover })}
        />
      )}
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          More weapons, crews{smoke && ", smoke"}
          {hidden > 0 && ` (${hidden})`}
        </summary>
        {open && (
          <div class="stack gap-1 assault-rows">
            {Object.entries(RARER).map(stepper)}
            <Stepper
              label="Crew, unarmed"
              hint="No points"
              value={unarmed}
              onChange={(men) => onChange(withForce(count, side, { unarmed: men }))}
            />
            <RuleHint rule="I.5.5">One weapon a man. Which class is which?</RuleHint>
            {smoke && <Smoke count={count} onChange={onChange} />}
          </div>
        )}
      </details>
    </div>
  );
}

function Smoke({ count: { defenders, smoke_blinded }, onChange }: Omit<ForceCountProps, "side">) {
  const { numbers } = useRulebook();
  const { units } = useUnits();
  const held = Object.entries({ ...COMMON, ...RARER }).filter(([name]) => defenders.weapons[name]);
  return (
    <>
      <p class="spread">
        <span>
          <strong>Smoke.</strong> Who is over {String(numbers.smoke_blind_yd)} {units} out and sees no attacker?
        </span>
        <Citation rule="I.8.2" />
      </p>
      {held.map(([name, label]) => (
        <Stepper
          key={name}
          label={`${label} in smoke`}
          value={smoke_blinded[name] ?? 0}
          steps={[1]}
          most={defenders.weapons[name]}
          all
          onChange={(blinded) => onChange({ smoke_blinded: { ...smoke_blinded, [name]: blinded } })}
        />
      ))}
    </>
  );
}
