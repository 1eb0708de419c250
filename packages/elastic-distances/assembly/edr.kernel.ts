import { Absolute } from "./norms";
import { active } from "./sweeps/active";
import { Rule } from "./sweeps/rule";
import { use } from "./sweeps/use";

export * from "./sweeps";

// The pair's scale is its tolerance.
class Edr extends Rule {
  @inline cell(diagonal: v128, up: v128, left: v128, cost: v128): v128 {
    const one = f64x2.splat(1);
    const mismatch = v128.and(f64x2.gt(cost, active.scale), one);
    return f64x2.pmin(f64x2.add(diagonal, mismatch), f64x2.add(f64x2.pmin(up, left), one));
  }
  @inline join(a: v128, b: v128): v128 {
    return f64x2.pmax(a, b);
  }
  @inline get hasGaps(): bool {
    return true;
  }
  @inline get toll(): f64 {
    return 1;
  }
}

export function configure(): void {
  use<Edr, Absolute>();
}
