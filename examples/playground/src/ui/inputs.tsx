// Labelled form controls.
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { type Limits, readNumber, readSeed } from "../state/settings";

/** "ridged_multifractal" as "Ridged multifractal". */
export function titled(name: string): string {
  return name === "fbm" ? "fBm" : name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

export function numberRule([least, most]: Limits): string {
  const spell = (value: number) =>
    value !== 0 && Math.abs(Math.log10(Math.abs(value))) > 4 ? value.toExponential() : value;
  const from = least > -1e30 ? ` from ${spell(least)}` : "";
  const to = most < 1e30 ? ` up to ${spell(most)}` : "";
  return `Type a number${from}${to}, with a point for decimals.`;
}

interface EntryProps {
  label: string;
  text: string;
  /** Returns false if the text will not do. */
  take: (text: string) => boolean;
  /** What is said then. */
  rule: string;
  help?: string | undefined;
  /** Goes between the label and the box. */
  children?: ComponentChildren;
}

/** A text box that takes each valid keystroke at once, and leaves the text alone while it is being typed. */
export function Entry({ label, text, take, rule, help, children }: EntryProps) {
  const id = useId();
  const draft = useSignal<{ typed: string; valid: boolean }>();
  const wrong = draft.value?.valid === false;
  return (
    <div class={children ? "row" : "row plain"} title={help}>
      <label for={id}>{label}</label>
      {children}
      <input
        id={id}
        type="text"
        autocomplete="off"
        spellcheck={false}
        value={draft.value?.typed ?? text}
        aria-invalid={wrong}
        aria-describedby={wrong ? `${id}-rule` : undefined}
        onInput={({ currentTarget: { value: typed } }) => {
          draft.value = { typed, valid: take(typed) };
        }}
        onBlur={() => {
          draft.value = undefined;
        }}
      />
      {wrong && (
        <p class="rule" id={`${id}-rule`} role="alert">
          {rule}
        </p>
      )}
    </div>
  );
}

export interface Track {
  least: number;
  most: number;
  /** On a logarithmic track, in powers of ten. */
  step: number;
  logarithmic?: boolean;
}

interface SliderProps {
  label: string;
  /** Undefined disables it. */
  value: number | undefined;
  track: Track;
  set: (value: number) => void;
}

export function Slider({ label, value, track: { least, most, step, logarithmic }, set }: SliderProps) {
  const place = (of: number) => (logarithmic ? Math.log10(Math.max(of, least)) : of);
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={String(value ?? "")}
      disabled={value === undefined}
      min={place(least)}
      max={place(most)}
      step={step}
      value={place(value ?? least)}
      onInput={({ currentTarget: { valueAsNumber: at } }) =>
        set(logarithmic ? Number((10 ** at).toPrecision(3)) : at)
      }
    />
  );
}

/** A number among the settings, with a slider if it has a track. */
export function NumberSetting(props: { label: string; of: Signal<number>; limits: Limits; track?: Track }) {
  const { label, of, limits, track } = props;
  const set = (value: number) => {
    of.value = value;
  };
  const take = (text: string) => {
    const value = readNumber(text, limits);
    if (value !== undefined) set(value);
    return value !== undefined;
  };
  return (
    <Entry label={label} text={String(of.value)} take={take} rule={numberRule(limits)}>
      {track && <Slider label={label} value={of.value} track={track} set={set} />}
    </Entry>
  );
}

export function Seed({ text, set }: { text: string; set: (seed: string) => void }) {
  const take = (typed: string) => {
    const seed = readSeed(typed);
    if (seed !== undefined) set(seed);
    return seed !== undefined;
  };
  const shuffle = () => set(String(crypto.getRandomValues(new Uint32Array(1))[0]));
  return (
    <div class="seed">
      <Entry
        label="Seed"
        text={text}
        take={take}
        rule="Type a whole number from 0 up to 18446744073709551615."
      />
      <button type="button" onClick={shuffle}>
        Shuffle
      </button>
    </div>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: readonly T[];
  set: (choice: T) => void;
  name?: (choice: T) => string;
  help?: string;
}

export function Choice<T extends string | number>({
  label,
  value,
  choices,
  set,
  name,
  help,
}: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="row plain" title={help}>
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={({ currentTarget }) => set(choices[currentTarget.selectedIndex] as T)}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {name?.(choice) ?? titled(String(choice))}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Toggle(props: { label: string; on: boolean; set: (on: boolean) => void; help?: string }) {
  return (
    <label class="toggle" title={props.help}>
      <input
        type="checkbox"
        checked={props.on}
        onChange={({ currentTarget }) => props.set(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

export function Panel(props: { title: string; class?: string; children: ComponentChildren }) {
  return (
    <section class={`panel ${props.class ?? ""}`} aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}
