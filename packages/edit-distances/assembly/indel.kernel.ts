export * from "./bit-parallel";

@global
export class Recurrence {
  @lazy static readonly substitutes: bool = false;
  @lazy static readonly transposes: bool = false;
}
