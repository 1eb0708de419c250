import { Absolute } from "./norms";
import { edit, Rule } from "./sweeps/rule";
import { use } from "./sweeps/use";

export * from "./sweeps";

let stiffness: f64;
let penalty: f64;

class Twe extends Rule {
  @inline cell(
    diagonal: v128,
    up: v128,
    left: v128,
    cost: v128,
    weight: v128,
    skipA: v128,
    skipB: v128,
  ): v128 {
    return edit(diagonal, up, left, f64x2.add(cost, weight), skipA, skipB);
  }
  @inline get isLagged(): bool {
    return true;
  }
  @inline get hasSkips(): bool {
    return true;
  }
  @inline get toll(): f64 {
    return stiffness + penalty;
  }
  @inline get isWeighted(): bool {
    return true;
  }
  @inline weight(offset: f64, longerLength: f64): f64 {
    return 2 * stiffness * offset;
  }
}

export function configure(nu: f64, lambda: f64): void {
  stiffness = nu;
  penalty = lambda;
  use<Twe, Absolute>();
}
