// One finished picture, and how workers make it.
import type { Engine } from "../engine/engine";
import type { Band, Facts, Grid, Subject, Vector } from "../engine/types";
import { latticeOf } from "../recipe/edit";
import { gridOf } from "./camera";
import type { Settings } from "./settings";
import { catalogue } from "./store";

/** The most cells across the picture at which the lattice is still drawn. */
export const mostCells = 32;

export interface Lattice {
  /** The columns' and the rows' places, in fractions of the picture from its top left. */
  walls: { x: number[]; y: number[] };
  /** At each crossing, row by row, in units of value to a cell. */
  slopes: Vector[];
}

export interface Frame {
  settings: Settings;
  /** From the top down. */
  strips: ImageData[];
  /** A scene has none of the rest. */
  field?: {
    subject: Subject;
    facts: Facts;
    grid: Grid;
    values: Float32Array;
    lo: number;
    hi: number;
    lattice: Lattice | undefined;
  };
}

export async function makeFrame(
  engines: Engine[],
  settings: Settings,
  recipe: Subject,
  size: number,
): Promise<Frame> {
  const first = engines[0] as Engine;
  if (settings.scene)
    return { settings, strips: [new ImageData(await first.call("drawScene", settings, size), size)] };

  const octave =
    settings.view === "lattice" ? latticeOf(recipe.recipe, catalogue.value.functions) : undefined;
  const subject = octave ? { ...recipe, recipe: octave.recipe } : recipe;
  const grid = gridOf(settings, size);
  const edge = (index: number) => Math.round((size * index) / engines.length);
  const bands = await Promise.all(
    engines.map((engine, i) =>
      engine.call("draw", subject, { ...grid, firstRow: edge(i), rows: edge(i + 1) - edge(i) }, settings),
    ),
  );
  const { facts, lo, hi } = bands[0] as Band;
  const values = new Float32Array(size * size);
  for (const [i, band] of bands.entries()) values.set(band.values, edge(i) * size);
  const lattice = octave && (await makeLattice(first, subject, grid, octave.scale));
  const strips = bands.map(({ pixels }) => new ImageData(pixels, size));
  return { settings, strips, field: { subject, facts, grid, values, lo, hi, lattice } };
}

async function makeLattice(engine: Engine, subject: Subject, grid: Grid, scale: number) {
  const width = grid.step * grid.columns;
  if (width * scale > mostCells) return undefined;
  const left = grid.left - grid.step / 2;
  const top = grid.top + grid.step / 2;
  const wallsFrom = (start: number) =>
    Array.from({ length: Math.ceil(width * scale) + 2 }, (_, i) => (Math.floor(start * scale) + i) / scale);
  const [xs, ys] = [wallsFrom(left), wallsFrom(top - width)];
  const points = ys.flatMap((y) => xs.map((x) => ({ x, y })));
  const slopes = await engine.call("slopes", subject, points, grid.time);
  return {
    walls: { x: xs.map((x) => (x - left) / width), y: ys.map((y) => (top - y) / width) },
    slopes: slopes.map(({ x, y }) => ({ x: x / scale, y: y / scale })),
  };
}

/** Sizes the canvas to the frame, or to `repeats` of it each way, and paints it. */
export function paintFrame(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  { strips }: Frame,
  repeats = 1,
): void {
  const size = strips[0]?.width ?? 0;
  if (canvas.width !== size * repeats) canvas.width = canvas.height = size * repeats;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  for (let top = 0; top < canvas.height; ) {
    for (const strip of strips) {
      for (let left = 0; left < canvas.width; left += size) context.putImageData(strip, left, top);
      top += strip.height;
    }
  }
}

/** How many copies of the picture lie across the page's canvas. */
export function repeatsOf({ scene, view }: Pick<Settings, "scene" | "view">): number {
  return !scene && view === "tiles" ? 2 : 1;
}

/** The column or row of samples at a fraction of the canvas from its left or top. */
export function indexAt({ settings }: Frame, fraction: number): number {
  const { resolution } = settings;
  return (
    Math.min(Math.max(Math.floor(fraction * resolution), 0), resolution - 1) %
    (resolution / repeatsOf(settings))
  );
}
