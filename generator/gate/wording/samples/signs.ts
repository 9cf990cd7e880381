import { pointsOf, type Sign } from "../meaning/signs/sign.js";
import { SIGNS_OF_SAMPLES } from "./of-samples.js";
import { SIGNS_OF_THE_WIRE } from "./of-the-wire.js";
import type { Swap } from "./swap.js";

/** No one sign tells a sample in running text from a wire name, so each has points. docs/benchmarks.md says whence. */
export const SAMPLE_SIGNS: Sign<Swap>[] = [...SIGNS_OF_SAMPLES, ...SIGNS_OF_THE_WIRE];

const POINTS_OF_A_SAMPLE = 2;

export function swapsSamples(swap: Swap): boolean {
  return pointsOf(SAMPLE_SIGNS, swap) >= POINTS_OF_A_SAMPLE;
}
