import {
  At,
  Confetti,
  circle,
  type DrawingProps,
  Head,
  Jumper,
  Line,
  MEADOW,
  type Paint,
  Robin,
  Step,
} from "./parts.tsx";

/** In the order in which they are tied on. Later ones go behind. */
const BALLOONS: readonly (readonly [x: number, y: number, paint: Paint])[] = [
  [120, 88, "red"],
  [91, 92, "honey"],
  [149, 92, "blue"],
  [104, 62, "white"],
  [136, 62, "honey"],
  [73, 68, "blue"],
  [167, 68, "red"],
  [89, 41, "red"],
  [151, 41, "white"],
  [120, 35, "blue"],
];

/** Each miss ties on a balloon, and the tenth lifts the basket. Won, they are let go. */
export function Balloons({ drawn, status }: DrawingProps) {
  const isWon = status === "won";
  const mood = isWon ? "glad" : drawn > 6 ? "worried" : "calm";
  return (
    <>
      {MEADOW}
      {status === "lost" && <path class="wash shade" d="M96 198a24 4 0 1 0 48 0 24 4 0 1 0-48 0" />}
      <g class={status === "lost" ? "lifts" : undefined}>
        {isWon ? <LetGo /> : <Bunch drawn={drawn} />}
        <At x={120} y={isWon ? 128 : 146} scale={0.9} moves={isWon ? "hops" : undefined}>
          {isWon && <Line d="M-10 24q-14-4-19-20M10 24q14-4 19-20" />}
          {isWon && <Line paint="skin" d={circle(-30, 1, 4) + circle(30, 1, 4)} />}
          <Jumper />
          <Head mood={mood} />
        </At>
        <Line paint="wood" d="M94 172h52l-4 26H98z" />
        <path class="fine" d="M97 185h46m-34-12l1 25m10-25v25m11-25l-1 25" />
        <Line paint="honey" d="M91 166h58v8H91z" />
      </g>
      <At x={198} y={195} isFlipped moves={isWon ? "hops" : undefined}>
        <Robin isSinging={status !== "playing"} />
      </At>
      {isWon && <Confetti />}
    </>
  );
}

function Bunch({ drawn }: { drawn: number }) {
  const tied = BALLOONS.map(([x, y, paint], index) => ({
    x,
    y,
    paint,
    number: index + 1,
  })).reverse();
  return (
    <>
      {tied.map(({ x, y, number }) => (
        <Step key={number} number={number} drawn={drawn}>
          <path class="string" pathLength={1} d={`M${x > 120 ? 144 : 96} 166L${x} ${y + 22}`} />
        </Step>
      ))}
      {tied.map(({ x, y, paint, number }) => (
        <Step key={number} number={number} drawn={drawn}>
          <At x={x} y={y}>
            <Balloon paint={paint} />
          </At>
        </Step>
      ))}
    </>
  );
}

function LetGo() {
  return (
    <>
      {(
        [
          [72, 62, "red"],
          [118, 34, "honey"],
          [164, 56, "blue"],
        ] as const
      ).map(([x, y, paint]) => (
        <At key={x} x={x} y={y} scale={0.85} moves="rises">
          <path class="string" d="M0 22q-6 8 0 15t0 15" />
          <Balloon paint={paint} />
        </At>
      ))}
    </>
  );
}

function Balloon({ paint }: { paint: Paint }) {
  return (
    <>
      <Line paint={paint} d="M0 19C-22 10-20-19 0-19S22 10 0 19l3 4h-6z" />
      <path class="shine" pathLength={1} d="M-9-4q0-7 6-9" />
    </>
  );
}
