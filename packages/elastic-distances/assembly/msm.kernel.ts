// A split or merge of x costs c plus x's distance to the interval between its predecessor p and
// the other series' sample y, which is (|x − p| + |x − y| − |p − y|) / 2. Along a run of such
// steps the last two terms cancel, but for the run's ends. So twice the distance is an edit
// distance with no branch: a match costs |x − y| at both ends of its step, a skip costs
// 2c + |x − p|, and the last samples count once more.
import { Absolute } from "./norms";
import { EditRule } from "./sweeps/rule";
import { use } from "./sweeps/use";

export * from "./sweeps";

let splitCost: f64;

class Msm extends EditRule {
  @inline get isLagged(): bool {
    return true;
  }

  @inline get toll(): f64 {
    return 2 * splitCost;
  }
  @inline finish(lastCell: f64, lastCost: f64): f64 {
    return (lastCell + lastCost) / 2;
  }
  @inline unfinish(total: f64): f64 {
    return 2 * total;
  }
}

export function configure(cost: f64): void {
  splitCost = cost;
  use<Msm, Absolute>();
}
