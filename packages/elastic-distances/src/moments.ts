/** The mean and the population deviation of all the samples in some runs. */
export function momentsOf(runs: readonly Float64Array[]): { mean: number; deviation: number } {
  const count = runs.reduce((sum, run) => sum + run.length, 0);
  const meanOf = (term: (sample: number) => number): number =>
    runs.reduce((sum, run) => run.reduce((more, sample) => more + term(sample), sum), 0) / count;
  // Offsets from one sample are exact for close values, so a flat run has no deviation at all.
  const origin = runs[0][0];
  const mean = origin + meanOf((sample) => sample - origin);
  return { mean, deviation: Math.sqrt(meanOf((sample) => (sample - mean) ** 2)) };
}
