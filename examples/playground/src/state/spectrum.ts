import FFT from "fft.js";

export function mean(values: Float32Array): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The power at 1, 2, ... cycles over the whole line, under a Hann window. The length is a power of two. */
export function powerSpectrum(line: Float32Array): number[] {
  const size = line.length;
  const level = mean(line);
  const windowed = Array.from(line, (value, i) => (value - level) * Math.sin((Math.PI * i) / size) ** 2);
  const bins = new Float64Array(2 * size);
  new FFT(size).realTransform(bins, windowed);
  return Array.from({ length: size / 2 }, (_, i) => Math.hypot(...bins.subarray(2 * i + 2, 2 * i + 4)) ** 2);
}
