// Levenshtein, OSA and Indel. `kind` picks one, and each sweep is compiled once for each.

import * as lanes from "./lanes";
import * as pair from "./pair";
import { Indel, Levenshtein, Osa } from "./recurrences";
import { Shelf, shelve as shelveItem } from "./shelf";

export { numberSymbols } from "./shelf";
export { listFeatures, markFeatures, sift } from "./sieve";
export { useMemory } from "./stripe";

const LEVENSHTEIN = 0;
const OSA = 1;

export function distance(kind: i32, a: usize, m: i32, b: usize, n: i32, cutoff: i32): i32 {
  if (kind == LEVENSHTEIN) return pair.distance<Levenshtein>(a, m, b, n, cutoff);
  if (kind == OSA) return pair.distance<Osa>(a, m, b, n, cutoff);
  return pair.distance<Indel>(a, m, b, n, cutoff);
}

export function tableRow(
  kind: i32,
  a: usize,
  m: i32,
  b: usize,
  n: i32,
  rows: i32,
  bound: i32,
  out: usize,
): void {
  if (kind == LEVENSHTEIN) pair.tableRow<Levenshtein>(a, m, b, n, rows, bound, out);
  else if (kind == OSA) pair.tableRow<Osa>(a, m, b, n, rows, bound, out);
  else pair.tableRow<Indel>(a, m, b, n, rows, bound, out);
}

/** Not for Indel, whose bit vectors cannot hold a level row. */
export function bestEndings(kind: i32, a: usize, m: i32, b: usize, n: i32, out: usize): void {
  if (kind == LEVENSHTEIN) pair.bestEndings<Levenshtein>(a, m, b, n, out);
  else pair.bestEndings<Osa>(a, m, b, n, out);
}

export function shelve(shelf: usize, lane: i32, codes: usize, length: i32): void {
  shelveItem(changetype<Shelf>(shelf), lane, codes, length);
}

export function sweepShelf(
  kind: i32,
  address: usize,
  from: i32,
  to: i32,
  query: usize,
  length: i32,
  out: usize,
  isWide: bool,
): void {
  const shelf = changetype<Shelf>(address);
  if (kind == LEVENSHTEIN)
    lanes.sweepShelf<Levenshtein>(shelf, from, to, query, length, out, isWide);
  else if (kind == OSA) lanes.sweepShelf<Osa>(shelf, from, to, query, length, out, isWide);
  else lanes.sweepShelf<Indel>(shelf, from, to, query, length, out, isWide);
}
