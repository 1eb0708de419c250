import { createRandom } from "@seqsim/core/engine";

const LENGTH = 128;

/** The height of each shape, from 0 to 1, at a share of the way through its event. */
const SHAPES: Record<string, (share: number) => number> = {
  cylinder: () => 1,
  bell: (share) => share,
  funnel: (share) => 1 - share,
};

/**
 * Saito's three classes, in turn: (6 + η) · shape(t) + ε(t) from sample a to sample b, and noise
 * ε(t) elsewhere. η and ε are standard normal, a is from 16 to 32, and b − a from 32 to 96.
 */
export function cylinderBellFunnel(
  count: number,
  seed: number,
): { sequences: Float64Array[]; labels: string[] } {
  const random = createRandom(seed);
  const between = (low: number, high: number): number =>
    low + Math.floor(random() * (high - low + 1));
  const normal = (): number =>
    Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const classes = Object.keys(SHAPES);
  const labels = Array.from({ length: count }, (_, i) => classes[i % classes.length]);
  const sequences = labels.map((label) => {
    const [start, span, height] = [between(16, 32), between(32, 96), 6 + normal()];
    return Float64Array.from({ length: LENGTH }, (_, t) => {
      const share = (t + 1 - start) / span;
      return (share >= 0 && share <= 1 ? height * SHAPES[label](share) : 0) + normal();
    });
  });
  return { sequences, labels };
}
