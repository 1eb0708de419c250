// Text comes in as bytes at address 0. `memoryBase` in asconfig.json keeps that place free.

/** Copies `count` bytes from there to `out`, as 32-bit codes. */
export function widen(count: i32, out: usize): void {
  let i = 0;
  for (; i + 8 <= count; i += 8) {
    const units = v128.load8x8_u(i);
    v128.store(out + (i << 2), i32x4.extend_low_i16x8_u(units));
    v128.store(out + (i << 2), i32x4.extend_high_i16x8_u(units), 16);
  }
  for (; i < count; i++) store<u32>(out + (i << 2), load<u8>(i));
}
