import { znorm, type Plugin } from "@seqsim/core";
import { adtw } from "./adtw.js";
import { derivative } from "./derivative.js";
import { diff } from "./diff.js";
import { dtw } from "./dtw.js";
import { edr } from "./edr.js";
import { erp } from "./erp.js";
import { euclidean } from "./euclidean.js";
import { frechet } from "./frechet.js";
import { log } from "./log.js";
import { manhattan } from "./manhattan.js";
import { msm } from "./msm.js";
import { resample } from "./resample.js";
import { scaleChannels } from "./scale-channels.js";
import { twe } from "./twe.js";
import { wdtw } from "./wdtw.js";

/** Every measure and transform of this package, and `znorm`, for a registry. */
export const elasticDistances: Plugin = {
  name: "@seqsim/elastic-distances",
  measures: [euclidean, manhattan, dtw, adtw, wdtw, erp, edr, msm, twe, frechet],
  transforms: [znorm, derivative, diff, log, resample, scaleChannels],
};
