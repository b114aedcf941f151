// Where the picture's pixels lie in the field.
import type { Grid } from "../engine/types";
import { clamp, limits, type Settings } from "./settings";

/** How far the field drifts or rises in a second. */
const pace = 0.1;

/** The centres of `size` x `size` pixels. */
export function gridOf(settings: Settings, size: number): Grid {
  const { x, y, width, time, motion } = settings;
  const step = width / size;
  const reach = (width - step) / 2;
  return {
    left: x - (motion === "drift" ? pace * time : 0) - reach,
    top: y - (motion === "rise" ? pace * time : 0) + reach,
    step,
    time,
    columns: size,
    firstRow: 0,
    rows: size,
  };
}

/** The position of a pixel, rounded as the library rounds it. */
export function positionIn(grid: Grid, column: number, row: number): [x: number, y: number] {
  return [grid.left + column * grid.step, grid.top - row * grid.step];
}

type Camera = Pick<Settings, "x" | "y" | "width">;

/** Moves the view by fractions of the picture, rightward and upward. */
export function panned({ x, y, width }: Camera, right: number, up: number): Camera {
  return { x: clamp(x + right * width, limits.x), y: clamp(y + up * width, limits.y), width };
}

/** Magnifies about a point, given in fractions of the picture from its centre. */
export function zoomed(camera: Camera, factor: number, right = 0, up = 0): Camera {
  const width = clamp(camera.width / factor, limits.width);
  const share = 1 - width / camera.width;
  return { ...panned(camera, right * share, up * share), width };
}
