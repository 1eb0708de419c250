/**
 * Point-line duality, line arrangements, stabbed sets and k-separated families.
 *
 * @module @seqsim/geometry
 */
export { createArrangement, type Arrangement } from "./arrangement.js";
export { separatedCover, symmetricDifference } from "./cover.js";
export {
  doubleWedge,
  dualOfLine,
  dualOfPoint,
  inDoubleWedge,
  sideOf,
  type DoubleWedge,
} from "./duality.js";
export { halfPlaneSets, triangleSets } from "./regions.js";
export type { IndexSet, Line, Point, Segment } from "./shapes.js";
export { stabbedSet, stabbedSets, vertexStabs, type VertexStab } from "./stabbing.js";
export type { Edge, Face, Vertex } from "./sweep.js";
