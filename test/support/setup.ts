import { rmSync } from "node:fs";
import fc from "fast-check";
import { afterAll } from "vitest";
import { SCRATCH } from "./command.ts";

fc.configureGlobal({ seed: 20261225 });
afterAll(() => rmSync(SCRATCH, { recursive: true, force: true }));
