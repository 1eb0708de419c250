import { isSeqsimError } from "@seqsim/core";
import { overLimit } from "@seqsim/core/engine";
import { checkLimit, fault } from "./faults.js";
import { limits } from "./limits.js";

/** Deflate packs no tighter than this. */
const BEST_RATIO = 1032;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/**
 * The size that the last four bytes state. They may understate it, as they count the last member
 * only, modulo 4 GiB. In a file that is cut short they are noise.
 */
function statedSize(packed: Uint8Array, file: string): number {
  const size = packed.subarray(-4).reduceRight((sum, byte) => 256 * sum + byte, 0);
  if (size > BEST_RATIO * packed.length) return 0;
  if (size <= limits.bytes) return size;
  const [stated, most] = [size, limits.bytes].map((bytes) => bytes.toLocaleString("en"));
  throw overLimit(
    `${file}: the gzip data ends with a size of ${stated} bytes, and the limit for one file is ${most}. ` +
      `Split it. If it is not that large, it is cut short.`,
  );
}

/** Unpacks gzip. What passes its stated size is counted first, so a file too large takes no memory. */
export async function gunzip(packed: Uint8Array, file: string): Promise<Uint8Array> {
  let bytes = new Uint8Array(statedSize(packed, file));
  const size = await unpackInto(bytes, packed, file);
  if (size > bytes.length) await unpackInto((bytes = new Uint8Array(size)), packed, file);
  return bytes.subarray(0, size);
}

/** Keeps what fits in `bytes`, and returns the whole size. It stops as soon as that is too large. */
async function unpackInto(bytes: Uint8Array, packed: Uint8Array, file: string): Promise<number> {
  const stream = new Blob([packed as BlobPart]).stream();
  const reader = stream.pipeThrough(new DecompressionStream("gzip")).getReader();
  let size = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      if (size + next.value.length <= bytes.length) bytes.set(next.value, size);
      size += next.value.length;
      checkLimit(file, "bytes", size);
    }
  } catch (error) {
    if (!isSeqsimError(error)) throw fault(file, "the gzip data is damaged or cut short.");
    await reader.cancel();
    throw error;
  }
  return size;
}
