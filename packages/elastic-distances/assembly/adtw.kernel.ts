import { Rule } from "./sweeps/rule";
import { usePower } from "./sweeps/use";

export * from "./sweeps";

let penalty: v128;

class Adtw extends Rule {
  @inline cell(diagonal: v128, up: v128, left: v128, cost: v128): v128 {
    const warped = f64x2.add(f64x2.pmin(up, left), penalty);
    return f64x2.add(f64x2.pmin(diagonal, warped), cost);
  }
  @inline get hasBounds(): bool {
    return true;
  }
  @inline get hasToll(): bool {
    return true;
  }
  @inline get toll(): f64 {
    return f64x2.extract_lane(penalty, 0);
  }
}

export function configure(power: i32, stepPenalty: f64): void {
  penalty = f64x2.splat(stepPenalty);
  usePower<Adtw>(power);
}
