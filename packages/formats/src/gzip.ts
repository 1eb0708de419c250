import { isSeqsimError } from "@seqsim/core";
import { overLimit } from "@seqsim/core/engine";
import { checkLimit, fault } from "./faults.js";
import { limits } from "./limits.js";

/** Deflate packs no tighter than this. */
const BEST_RATIO = 1032;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/**
 * Refuses at once a file whose last four bytes state too large a size. They may understate it, as
 * they count the last member only, modulo 4 GiB. In a file that is cut short they are noise.
 */
function checkStatedSize(packed: Uint8Array, file: string): void {
  const size = packed.subarray(-4).reduceRight((sum, byte) => 256 * sum + byte, 0);
  if (size <= limits.bytes || size > BEST_RATIO * packed.length) return;
  const [stated, most] = [size, limits.bytes].map((bytes) => bytes.toLocaleString("en"));
  throw overLimit(
    `${file}: the gzip data ends with a size of ${stated} bytes, and the limit for one file is ${most}. ` +
      `Split it. If it is not that large, it is cut short.`,
  );
}

/** Unpacks gzip, and stops as soon as the result is too large. */
export async function gunzip(packed: Uint8Array, file: string): Promise<Uint8Array> {
  checkStatedSize(packed, file);
  const stream = new Blob([packed as BlobPart]).stream();
  const reader = stream.pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      checkLimit(file, "bytes", size);
      chunks.push(next.value);
    }
  } catch (error) {
    if (!isSeqsimError(error)) throw fault(file, "the gzip data is damaged or cut short.");
    await reader.cancel();
    throw error;
  }
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
