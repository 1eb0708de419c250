import { least, Rule } from "./sweeps/rule";
import { usePower } from "./sweeps/use";

export * from "./sweeps";

class Dtw extends Rule {
  @inline cell(diagonal: v128, up: v128, left: v128, cost: v128): v128 {
    return f64x2.add(least(diagonal, up, left), cost);
  }
  @inline get hasBounds(): bool {
    return true;
  }
}

export function configure(power: i32): void {
  usePower<Dtw>(power);
}
