import { Absolute } from "./norms";
import { edit, Rule } from "./sweeps/rule";
import { use } from "./sweeps/use";

export * from "./sweeps";

let gapValue: f64;

class Erp extends Rule {
  @inline cell(
    diagonal: v128,
    up: v128,
    left: v128,
    cost: v128,
    weight: v128,
    skipA: v128,
    skipB: v128,
  ): v128 {
    return edit(diagonal, up, left, cost, skipA, skipB);
  }
  @inline get hasGaps(): bool {
    return true;
  }
  @inline get hasSkips(): bool {
    return true;
  }
  @inline anchor(previous: f64): f64 {
    return gapValue;
  }
}

export function configure(gap: f64): void {
  gapValue = gap;
  use<Erp, Absolute>();
}
