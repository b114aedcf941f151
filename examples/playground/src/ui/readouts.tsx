// Numbers about the picture.
import { useComputed, useSignal } from "@preact/signals";
import { withEngine } from "../engine/engine";
import type { Dimension } from "../engine/types";
import { gridOf, positionIn } from "../state/camera";
import { type Frame, indexAt } from "../state/frame";
import { frame } from "../state/renderer";
import { clamp } from "../state/settings";
import { attempt, settings, snapshot } from "../state/store";
import { Panel } from "./inputs";
import { cursor } from "./picture";

const bins = 64;

function short(value: number): string {
  return Number.isFinite(value)
    ? String(Number(value.toPrecision(3)))
    : String(value).replace("Infinity", "∞");
}

function Fact({ name, help, children }: { name: string; help?: string; children: string }) {
  return (
    <div title={help}>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function UnderCursor() {
  const shown = frame.value;
  if (!shown?.field) return null;
  const { grid, values } = shown.field;
  const [column, row] = [indexAt(shown, cursor.value.x), indexAt(shown, cursor.value.y)];
  const [x, y] = positionIn(grid, column, row);
  const decimals = clamp(1 - Math.floor(Math.log10(grid.step)), [0, 14]);
  // Nine digits tell any two floats apart.
  const value = Number((values[row * grid.columns + column] as number).toPrecision(9));
  return (
    <>
      <Fact name="Value" help="Under the cursor, or at the centre of the picture">
        {String(value)}
      </Fact>
      <Fact name="At">{`${x.toFixed(decimals)}, ${y.toFixed(decimals)}`}</Fact>
    </>
  );
}

function Histogram() {
  const field = frame.value?.field;
  if (!field) return null;
  const { values, lo, hi } = field;
  const counts = new Uint32Array(bins);
  // An odd stride visits every column.
  const stride = Math.floor(values.length / 32768) | 1;
  for (let i = 0; i < values.length; i += stride) {
    const bin = Math.floor((((values[i] as number) - lo) / (hi - lo)) * bins);
    if (!Number.isNaN(bin)) (counts[Math.min(Math.max(bin, 0), bins - 1)] as number)++;
  }
  // Clamped values pile up at the ends, and would flatten the rest.
  const tallest = Math.max(...counts.subarray(1, -1)) || Math.max(...counts, 1);
  const bars = Array.from(
    counts,
    (count, i) => `M${i} 1V${(1 - Math.min((0.9 * count) / tallest, 1)).toFixed(3)}h.8V1`,
  );
  return (
    <figure>
      <svg
        class="plot histogram"
        viewBox={`0 0 ${bins} 1`}
        preserveAspectRatio="none"
        role="img"
        aria-label="Histogram"
      >
        <path d={bars.join("")} />
      </svg>
      <figcaption class="axis">
        <span>{short(lo)}</span> <span>Histogram</span> <span>{short(hi)}</span>
      </figcaption>
    </figure>
  );
}

/** What a measurement is of. It is dropped when that changes, except by the running clock. */
function identity(shown: Frame | undefined): string {
  const { x, y, width, motion, time, playing } = shown?.settings ?? snapshot();
  return JSON.stringify([shown?.field?.subject, x, y, width, motion, playing || time]);
}

function FractalDimension() {
  const result = useSignal<{ of: string; found?: Dimension }>();
  const current = useComputed(() =>
    result.value?.of === identity(frame.value) ? result.value : undefined,
  ).value;
  const measure = () =>
    attempt("measure the picture", async () => {
      const shown = frame.value;
      if (!shown?.field) return undefined;
      const { subject } = shown.field;
      const of = identity(shown);
      result.value = { of };
      try {
        const found = await withEngine((engine) =>
          engine.call("measure", subject, gridOf(shown.settings, 1024)),
        );
        result.value = { of, found };
      } catch (error) {
        result.value = undefined;
        throw error;
      }
      return undefined;
    });
  return (
    <>
      <button type="button" onClick={measure}>
        {current && !current.found ? "Measuring…" : "Measure fractal dimension"}
      </button>
      <dl aria-live="polite">
        {current?.found && (
          <>
            <Fact name="Box counting">{current.found.boxCounting.toFixed(3)}</Fact>
            <Fact name="Madogram">{current.found.madogram.toFixed(3)}</Fact>
          </>
        )}
      </dl>
    </>
  );
}

function FieldFacts() {
  const field = frame.value?.field;
  if (!field) return null;
  const { facts, grid } = field;
  const cell = facts.finest / grid.step;
  return (
    <>
      <Fact name="Range" help="Proved by the library: it may be loose, and is never wrong">
        {`${short(facts.lo)} to ${short(facts.hi)}`}
      </Fact>
      <Fact name="Finest cell" help="Under two pixels it aliases: use fewer octaves, or band_limited">
        {Number.isFinite(cell) ? `${short(cell)} px${cell < 2 ? ", aliased" : ""}` : "no cells"}
      </Fact>
      <Fact name="Hurst exponent" help="Of the roughest octave sum: 1 is smooth and 0 is rough">
        {Number.isFinite(facts.hurst) ? facts.hurst.toFixed(3) : "no octaves"}
      </Fact>
    </>
  );
}

export function Readouts() {
  if (settings.scene.value) return null;
  return (
    <Panel title="Read-outs" class="readouts">
      <Histogram />
      <dl>
        <UnderCursor />
        <FieldFacts />
      </dl>
      <FractalDimension />
    </Panel>
  );
}
