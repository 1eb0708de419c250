// The items of a batch lie end to end. `starts` holds the address of each, and of the end of the last.

export function startOf(starts: usize, index: i32): usize {
  return load<u32>(starts + (index << 2));
}

export function lengthOf(starts: usize, index: i32): i32 {
  return (startOf(starts, index + 1) - startOf(starts, index)) >> 2;
}
