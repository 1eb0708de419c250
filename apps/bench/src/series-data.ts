import { parseAddress, readSequences } from "@seqsim/formats";
import { readData } from "./data.js";

/** The samples at an address in `data/series/`, such as `macrodata.csv#realgdp@118:203`. */
export async function readSeries(address: string): Promise<Float64Array> {
  const { file, ...selection } = parseAddress(address);
  const { sequences } = await readSequences(readData(`data/series/${file}`), selection);
  return sequences[0] as Float64Array;
}
