import type { Merge } from "@seqsim/learn";
import { inLabelOrder } from "../output/style.js";
import { along, colorByKey, COLORS, MUTED, ticksAt, titled } from "./chart.js";
import type { Chart, Heading, Part } from "./chart.js";

const MOST_LEAVES = 60;
const BETWEEN = "between groups";

/** Where a node was drawn, and the group that all its leaves share, if any. */
interface Spot {
  readonly x: number;
  readonly y: number;
  readonly key: string;
}

/** The tree of merges, with its leaves to the left. In a large one, a leaf stands for a branch. */
export function dendrogram(
  heading: Heading,
  names: readonly string[],
  merges: readonly Merge[],
  assignments: readonly number[],
): Chart {
  const firstDrawn = names.length + Math.max(0, names.length - MOST_LEAVES);
  const leaves: [number, string][] = [];
  const rules: Part[] = [];
  const link = (from: Spot, to: Spot, key: string): number =>
    rules.push({ x: from.x, y: from.y, x2: to.x, y2: to.y, key });

  function draw(node: number): Spot {
    const merge = node < names.length ? undefined : merges[node - names.length];
    if (!merge || node < firstDrawn) {
      let item = node;
      while (item >= names.length) item = merges[item - names.length].left;
      leaves.push([leaves.length, merge ? `${names[item]} + ${merge.size - 1} more` : names[item]]);
      return { x: 0, y: leaves.length - 1, key: `group ${assignments[item]}` };
    }
    const [left, right] = [draw(merge.left), draw(merge.right)];
    const key = left.key === right.key ? left.key : BETWEEN;
    const [top, bottom] = [left, right].map((child) => ({ ...child, x: merge.height }));
    link(left, top, left.key);
    link(right, bottom, right.key);
    link(top, bottom, key);
    return { x: merge.height, y: (left.y + right.y) / 2, key };
  }
  draw(names.length + merges.length - 1);

  const groups = inLabelOrder(
    rules.map(({ key }) => key as string).filter((key) => key !== BETWEEN),
  );
  const scale = { domain: [leaves.length - 0.5, -0.5], nice: false };
  return titled(heading, {
    width: 560,
    height: leaves.length * (leaves.length > 30 ? 13 : 20),
    data: { values: rules },
    mark: { type: "rule", strokeWidth: 1.8, strokeCap: "square" },
    encoding: {
      x: along("x", "Distance at which two groups merge", { scale: { zero: true } }),
      y: along("y", null, {
        scale,
        axis: {
          ...ticksAt(leaves),
          grid: false,
          ticks: false,
          domain: false,
          labelPadding: 6,
          labelOverlap: false,
        },
      }),
      x2: { field: "x2" },
      y2: { field: "y2" },
      color: colorByKey(
        [...groups, BETWEEN],
        [...groups.map((_, i) => COLORS[i % COLORS.length]), MUTED],
      ),
    },
  });
}
