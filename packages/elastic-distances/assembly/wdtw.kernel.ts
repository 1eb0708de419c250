import { least, Rule } from "./sweeps/rule";
import { usePower } from "./sweeps/use";

export * from "./sweeps";

let steepness: f64;

class Wdtw extends Rule {
  @inline cell(diagonal: v128, up: v128, left: v128, cost: v128): v128 {
    return f64x2.add(least(diagonal, up, left), cost);
  }
  @inline get isWeighted(): bool {
    return true;
  }
  @inline weight(offset: f64, longerLength: f64): f64 {
    return 1 / (1 + Math.exp(-steepness * (offset - longerLength / 2)));
  }
}

export function configure(power: i32, g: f64): void {
  steepness = g;
  usePower<Wdtw>(power);
}
