import { Absolute } from "./norms";
import { EditRule } from "./sweeps/rule";
import { use } from "./sweeps/use";

export * from "./sweeps";

let stiffness: f64;
let penalty: f64;

class Twe extends EditRule {
  @inline get isLagged(): bool {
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
  @inline weigh(cost: v128, weight: v128): v128 {
    return f64x2.add(cost, weight);
  }
}

export function configure(nu: f64, lambda: f64): void {
  stiffness = nu;
  penalty = lambda;
  use<Twe, Absolute>();
}
