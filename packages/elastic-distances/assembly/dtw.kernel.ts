import { least, Rule } from "./sweeps/rule";
import { usePower } from "./sweeps/use";

export * from "./sweeps";

class Dtw extends Rule {
  @inline cell(
    diagonal: v128,
    up: v128,
    left: v128,
    cost: v128,
    weight: v128,
    skipA: v128,
    skipB: v128,
  ): v128 {
    return f64x2.add(least(diagonal, up, left), cost);
  }
}

export function configure(power: i32): void {
  usePower<Dtw>(power);
}
