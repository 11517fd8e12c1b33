import type { ComponentChildren } from "preact";
import type { Status } from "../../engine/view.ts";

// What the three drawings share. Each is 240 by 220, with the ground at about 192.

export interface DrawingProps {
  /** How many of the ten steps are drawn. A fraction is a stroke part of the way along. */
  readonly drawn: number;
  readonly status: Status;
}

/** The paints, which art.css mixes for day and for night. */
export type Paint = "red" | "honey" | "wood" | "leaf" | "sky" | "blue" | "white" | "skin" | "ink";

export function Line({ d, paint }: { d: string; paint?: Paint }) {
  return <path d={d} class={paint} pathLength={1} />;
}

/** Paint with no outline. */
export function Wash({ d, paint }: { d: string; paint: Paint }) {
  return <path d={d} class={`wash ${paint}`} />;
}

export function circle(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0 0`;
  return `M${x} ${y - radius}${half} ${2 * radius}${half} ${-2 * radius}z`;
}

interface StepProps {
  readonly number: number;
  readonly drawn: number;
  readonly children: ComponentChildren;
}

/** Its lines draw themselves in, and then its paint arrives. */
export function Step({ number, drawn, children }: StepProps) {
  const share = Math.max(0, Math.min(1, drawn - number + 1));
  return (
    <g class="step" stroke-dashoffset={1 - share} fill-opacity={share ** 3}>
      {share > 0 && children}
    </g>
  );
}

interface AtProps {
  readonly x: number;
  readonly y: number;
  readonly scale?: number;
  readonly isFlipped?: boolean;
  /** A movement from art.css. */
  readonly moves?: string;
  readonly children: ComponentChildren;
}

export function At({ x, y, scale = 1, isFlipped, moves, children }: AtProps) {
  return (
    <g transform={`translate(${x} ${y}) scale(${isFlipped ? -scale : scale} ${scale})`}>
      <g class={moves}>{children}</g>
    </g>
  );
}

/** The sky, with the sun by day and the moon and stars by night, and a hill. */
export function Land({ ground, sun }: { ground: Paint; sun: readonly [x: number, y: number] }) {
  return (
    <>
      <Wash
        paint="sky"
        d="M8 176C-4 128 2 62 40 30 78-2 160-4 200 26c40 30 44 102 32 150-4 18-216 20-224 0z"
      />
      <At x={sun[0]} y={sun[1]}>
        <g class="day">
          <Wash paint="honey" d={circle(0, 0, 15)} />
        </g>
        <g class="night">
          <Wash paint="honey" d="M2-14a14 14 0 1 0 11 20A12 12 0 0 1 2-14z" />
        </g>
      </At>
      <g class="night">
        {[34, 104, 128, 214, 22].map((x, index) => (
          <At key={x} x={x} y={[66, 16, 62, 128, 132][index] ?? 0} scale={0.55}>
            <Wash paint="honey" d={STAR} />
          </At>
        ))}
      </g>
      <Wash paint={ground} d="M6 182c40-14 170-18 228-2 2 22-48 34-114 34S2 204 6 182z" />
      <Line d="M6 182c40-14 170-18 228-2" />
    </>
  );
}

const STAR = "M0-7q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7z";

function Cloud({ x, y, scale }: { x: number; y: number; scale?: number }) {
  return (
    <At x={x} y={y} scale={scale}>
      <path class="wash cloud" d="M-18 0a7 7 0 0 1 1-14 11 11 0 0 1 21-3 9 9 0 1 1 9 17z" />
    </At>
  );
}

export function Flower({ x, y, paint }: { x: number; y: number; paint: Paint }) {
  return (
    <At x={x} y={y}>
      <g class="fine">
        <Line d="M0 0q-1-7 0-13M0-2q2-5 7-6" />
        <Line paint={paint} d="M-5-22l3 3 2-4 2 4 3-3c1 12-11 12-10 0z" />
      </g>
    </At>
  );
}

export const MEADOW = (
  <>
    <Land ground="leaf" sun={[206, 66]} />
    <Cloud x={34} y={106} />
    <Cloud x={206} y={88} scale={0.8} />
    <Grass x={68} y={203} />
    <Grass x={160} y={193} />
    <Flower x={22} y={191} paint="red" />
  </>
);

export function Grass({ x, y }: { x: number; y: number }) {
  return <path class="fine" d={`M${x} ${y}l-3-5m7 5v-7m4 7l3-5`} />;
}

/** The robin who watches every game. It stands on the origin, facing right. */
export function Robin({ isSinging }: { isSinging?: boolean }) {
  return (
    <g class="fine">
      <Line d="M-2-5v5h3m3-5v5h3" />
      <Line paint="honey" d={isSinging ? "M12-25l8-2-6 6 6 4-7 0z" : "M12-24l8 3.5-7 3.5z"} />
      <Line paint="red" d="M-12-17c0-8 6-13 13-13 8 0 13 6 13 14 0 7-6 12-14 12-11 0-18-6-22-17z" />
      <Wash paint="white" d="M12.5-15C12-9 7-5.5 1-5.5 2-11 7-15 12.5-15z" />
      <Line d={isSinging ? "M-8-15q-5-12 1-17 6 5 8 15" : "M-9-15q4 7 10 0"} paint="red" />
      <Wash paint="ink" d={circle(6.5, -22, 1.8)} />
    </g>
  );
}

const FACES = {
  calm: "M-4 8q4 2 8 0",
  worried: "M-4 9q4-3 8 0M-10-3l5-2m15 2l-5-2",
  glum: "M-4 10q4-4 8 0M-9 1q2.5 3 5 0m8 0q2.5 3 5 0",
  glad: "M-9 2q2.5-4 5 0m8 0q2.5-4 5 0",
};

/** The child's head, about the origin. */
export function Head({ mood }: { mood: keyof typeof FACES }) {
  return (
    <>
      <Line paint="skin" d={circle(0, 0, 17)} />
      <Line paint="ink" d="M-17-2c-3-21 35-23 34-1-4-1-8-4-10-8-5 5-16 4-19 3z" />
      <Line d="M1-17q0-6 6-7" />
      <path class="wash blush" d={circle(-10.5, 7, 3) + circle(10.5, 7, 3)} />
      <g class="fine">
        <Line d={FACES[mood]} />
        {mood === "glad" && <Line paint="red" d="M-5 7h10c0 7-10 7-10 0z" />}
      </g>
      {(mood === "calm" || mood === "worried") && (
        <Wash paint="ink" d={circle(-6, 1.5, 1.9) + circle(6, 1.5, 1.9)} />
      )}
    </>
  );
}

/** A striped jumper, below a head at the origin. */
export function Jumper() {
  return (
    <>
      <Wash paint="white" d="M-9 17h18l6 36h-30z" />
      <Wash paint="red" d="M-10 23h20l1 6h-22zM-12 35h24l1 6h-26zM-14 47h28l1 6h-30z" />
      <Line d="M-9 17h18l6 36h-30z" />
    </>
  );
}

const CONFETTI: readonly (readonly [number, number, Paint])[] = [
  [22, 76, "red"],
  [36, 48, "honey"],
  [88, 8, "red"],
  [88, 104, "honey"],
  [196, 16, "blue"],
  [224, 114, "red"],
  [208, 140, "honey"],
  [48, 130, "blue"],
];

export function Confetti() {
  return (
    <g class="confetti">
      {CONFETTI.map(([x, y, paint]) => (
        <At key={x} x={x} y={y} moves="twinkles">
          <Wash paint={paint} d={STAR} />
        </At>
      ))}
    </g>
  );
}
