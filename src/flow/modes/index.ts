import type { Mode } from "../mode.ts";
import { challenge } from "./challenge.ts";
import { classic } from "./classic.ts";
import { computer } from "./computer.ts";
import { custom } from "./custom.ts";
import { daily } from "./daily.ts";
import { evil } from "./evil.ts";
import { levels } from "./levels.ts";
import { party } from "./party.ts";
import { practice } from "./practice.ts";
import { predict } from "./predict.ts";

/** The menus, the commands and the rules screen are all made from this table. */
export const MODES: readonly Mode[] = [
  levels,
  classic,
  custom,
  predict,
  party,
  evil,
  computer,
  daily,
  challenge,
  practice,
];
