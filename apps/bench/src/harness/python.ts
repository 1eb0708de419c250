import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Clock } from "./time.js";

const inApp = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

// The system's Python comes last, for edlib, which conda-forge does not have.
const INTERPRETERS = [
  inApp(".peers/main/bin/python"),
  inApp(".peers/with-aeon/bin/python"),
  "/usr/bin/python3",
];

const PEER_ENVIRONMENT = {
  ...process.env,
  NUMBA_NUM_THREADS: "1",
  OMP_NUM_THREADS: "1",
  OPENBLAS_NUM_THREADS: "1",
  // Let OpenBLAS choose its best kernel for this processor.
  OPENBLAS_CORETYPE: undefined,
  OPENBLAS_L2_SIZE: undefined,
  PYTHONWARNINGS: "ignore",
};

export interface PeerRun {
  seconds: number;
  version?: string;
  answer: ArrayLike<number>;
}

/** Runs a peer in the first Python that has its package, or gives `undefined` if none has. */
export function runPython(
  target: string,
  packageName: string,
  input: unknown,
  clock: Clock,
): PeerRun | undefined {
  const probe = ["-c", "import importlib.metadata as m, sys; m.version(sys.argv[1])", packageName];
  const python = INTERPRETERS.find((path) => spawnSync(path, probe).status === 0);
  if (!python) return undefined;

  const folder = mkdtempSync(join(tmpdir(), "seqsim-bench-"));
  try {
    const json = JSON.stringify(input, (_, value: unknown) =>
      ArrayBuffer.isView(value) ? [...(value as Float64Array)] : value,
    );
    writeFileSync(join(folder, "input.json"), json);
    execFileSync(python, [inApp("peers/run.py"), target, packageName, folder, clock], {
      env: PEER_ENVIRONMENT,
    });
    const timing = JSON.parse(readFileSync(join(folder, "timing.json"), "utf8")) as PeerRun;
    const bytes = new Uint8Array(readFileSync(join(folder, "answer.bin")));
    return { ...timing, answer: new Float64Array(bytes.buffer) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
