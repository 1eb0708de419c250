import { Deserializer, Serializer } from "node:v8";
import type { NumberArray } from "@seqsim/core";
import type { Steps } from "../jobs/job.js";

/** A value in shared memory, so that sending it costs nothing, however many workers get it. */
export interface Parcel {
  /** The value as V8 serialises it, with each typed array replaced by its place in `arrays`. */
  readonly outline: Uint8Array;
  readonly arrays: SharedArrayBuffer;
}

const ALIGNMENT = 8;
const BYTES_PER_STEP = 2 ** 22;

type ArrayKind = new (buffer: SharedArrayBuffer, offset: number, length: number) => NumberArray;

class Packer extends Serializer {
  readonly placed: { array: NumberArray; offset: number }[] = [];
  size = 0;
  declare _setTreatArrayBufferViewsAsHostObjects: (flag: boolean) => void;

  _writeHostObject(array: NumberArray): void {
    this.writeValue(array[Symbol.toStringTag]);
    this.writeDouble(this.size);
    this.writeDouble(array.length);
    this.placed.push({ array, offset: this.size });
    this.size += Math.ceil(array.byteLength / ALIGNMENT) * ALIGNMENT;
  }
}

class Unpacker extends Deserializer {
  private readonly arrays: SharedArrayBuffer;

  constructor({ outline, arrays }: Parcel) {
    super(outline);
    this.arrays = arrays;
  }

  _readHostObject(): NumberArray {
    const Kind = Reflect.get(globalThis, this.readValue() as string) as ArrayKind;
    return new Kind(this.arrays, this.readDouble(), this.readDouble());
  }
}

function* copy(source: ArrayBufferView, target: Uint8Array, offset: number): Steps {
  const bytes = new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  for (let at = 0; at < bytes.length; at += BYTES_PER_STEP) {
    target.set(bytes.subarray(at, at + BYTES_PER_STEP), offset + at);
    yield;
  }
}

export function* pack(value: unknown): Steps<Parcel> {
  const packer = new Packer();
  packer._setTreatArrayBufferViewsAsHostObjects(true);
  packer.writeHeader();
  packer.writeValue(value);
  const serialized = packer.releaseBuffer();
  const outline = new Uint8Array(new SharedArrayBuffer(serialized.length));
  const arrays = new Uint8Array(new SharedArrayBuffer(packer.size));
  yield* copy(serialized, outline, 0);
  for (const { array, offset } of packer.placed) yield* copy(array, arrays, offset);
  return { outline, arrays: arrays.buffer };
}

/** The value, whose typed arrays are views of the shared memory and must not be changed. */
export function unpack(parcel: Parcel): unknown {
  const unpacker = new Unpacker(parcel);
  unpacker.readHeader();
  return unpacker.readValue();
}
