import type { AnyMeasure, Input, InputKind } from "@seqsim/core";
import { profileByJoin } from "./profile-join.js";
import { profileByTiles } from "./profile-tiles.js";
import { studyOf, type MatrixProfile, type ProfileOptions } from "./profile.js";

/**
 * For each window of a series or text, its nearest neighbour among the windows that start more than
 * `exclusion` away. Time grows with the square of the series' length, and memory in proportion.
 *
 * @throws RangeError if no two windows are far enough apart.
 * @see Yeh et al., "Matrix Profile I: All Pairs Similarity Joins for Time Series".
 * @example
 * ```ts
 * const series = [0, 1, 5, 0, 1, 2];
 * const profile = await matrixProfile(euclidean, series, { length: 2, normalize: false });
 * profile.neighbors; // [3, 4, 4, 0, 0]
 * profile.values; // [0, 3, 4.472, 0, 1.414]
 * ```
 */
export async function matrixProfile<Kind extends InputKind>(
  measure: AnyMeasure<Kind>,
  series: Input<NoInfer<Kind>>,
  options: ProfileOptions,
): Promise<MatrixProfile> {
  const study = studyOf("matrixProfile", measure, series, options, { normalize: true });
  return (await profileByJoin(study, options)) ?? profileByTiles(study, options);
}
