import { Absolute } from "./norms";
import { EditRule } from "./sweeps/rule";
import { use } from "./sweeps/use";

export * from "./sweeps";

let gapValue: f64;

class Erp extends EditRule {
  @inline get hasGaps(): bool {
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
