import { isSeqsimError } from "@seqsim/core";
import { checkLimit, fault } from "./faults.js";

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Unpacks gzip, and stops as soon as the result is too large. */
export async function gunzip(packed: Uint8Array, file: string): Promise<Uint8Array> {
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
