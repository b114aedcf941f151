// The canvas that the C++ scenes draw on: the other half of engine/scenery.cpp.

const solid = 0;
const linear = 1;

function operation(mode: number): GlobalCompositeOperation {
  return mode === 0 ? "source-over" : "lighter";
}

/** Scenes make many small calls, which a canvas in ordinary memory takes fastest. */
function surface(): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(1, 1).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
}

export function sceneCanvas(memory: () => ArrayBuffer) {
  const on = surface();
  const scratch = surface();

  function trace(address: number, count: number): void {
    const points = new Float64Array(memory(), address, 2 * count);
    on.beginPath();
    for (let i = 0; i < points.length; i += 2) on.lineTo(points[i] as number, points[i + 1] as number);
  }

  function stopAt(address: number, index: number): [position: number, colour: string] {
    const [position = 0, r = 0, g = 0, b = 0, a = 1] = new Float32Array(memory(), address + 20 * index, 5);
    return [position, `rgba(${Math.round(r * 255)},${Math.round(g * 255)},${Math.round(b * 255)},${a})`];
  }

  // biome-ignore format: the parameters of each are those of its C++ declaration
  const imports = {
    set_paint(kind: number, stops: number, count: number, x: number, y: number, toX: number, toY: number,
              radius: number, mode: number) {
      on.globalCompositeOperation = operation(mode);
      if (kind === solid) {
        on.fillStyle = stopAt(stops, 0)[1];
        return;
      }
      const gradient =
        kind === linear ? on.createLinearGradient(x, y, toX, toY) : on.createRadialGradient(x, y, 0, x, y, radius);
      for (let i = 0; i < count; ++i) gradient.addColorStop(...stopAt(stops, i));
      on.fillStyle = gradient;
    },
    draw_image(pixels: number, columns: number, rows: number, x: number, y: number, width: number, height: number,
               mode: number) {
      if (columns === 0 || rows === 0) return;
      Object.assign(scratch.canvas, { width: columns, height: rows });
      scratch.putImageData(new ImageData(new Uint8ClampedArray(memory(), pixels, 4 * columns * rows), columns), 0, 0);
      on.globalCompositeOperation = operation(mode);
      on.drawImage(scratch.canvas, x, y, width, height);
    },
    fill_path(outline: number, count: number) {
      trace(outline, count);
      on.fill();
    },
    stroke_path(line: number, count: number, width: number) {
      trace(line, count);
      Object.assign(on, { strokeStyle: on.fillStyle, lineWidth: width, lineCap: "round", lineJoin: "round" });
      on.stroke();
    },
    fill_circle(x: number, y: number, radius: number) {
      on.beginPath();
      on.arc(x, y, radius, 0, 2 * Math.PI);
      on.fill();
    },
  };

  /** The pixels that `draw` leaves on an empty square. */
  function capture(size: number, draw: () => void): Uint8ClampedArray<ArrayBuffer> {
    Object.assign(on.canvas, { width: size, height: size });
    draw();
    return on.getImageData(0, 0, size, size).data;
  }

  return { imports, capture };
}
