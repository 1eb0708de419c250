import { Squared } from "./norms";
import { least, Rule } from "./sweeps/rule";
import { use } from "./sweeps/use";

export * from "./sweeps";

class Frechet extends Rule {
  @inline cell(diagonal: v128, up: v128, left: v128, cost: v128): v128 {
    return f64x2.pmax(least(diagonal, up, left), cost);
  }
}

export function configure(): void {
  use<Frechet, Squared>();
}
