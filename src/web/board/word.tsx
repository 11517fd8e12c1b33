import type { Board } from "../../flow/scene.ts";
import { text } from "../shell/text.ts";
import { fittingSize, runsOf } from "./word-layout.ts";

/** Where the player is showing the computer its letter. */
export interface Marking {
  readonly letter: string;
  /** From 1. */
  readonly marked: readonly number[];
  toggle(position: number): void;
}

const LONGEST_RUN = 20;
/** Slots that are tapped must stay wide enough for a finger. */
const LONGEST_TAPPED_RUN = 10;
/** In em. Scripts beyond the bank's, such as Chinese, need a full square. */
const SLOT = { bank: 0.78, open: 1.1 };

export function Word({ board, name, marking }: { board: Board; name: string; marking?: Marking }) {
  const { view, language } = board;
  const runs = runsOf(view.board, board.computer ? LONGEST_TAPPED_RUN : LONGEST_RUN);
  const slot = board.isOpen ? SLOT.open : SLOT.bank;
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no part of a form
    <div class="word" role="group" aria-label={name}>
      <div
        class={`slots ${view.status}`}
        lang={language}
        dir={board.isRightToLeft ? "rtl" : "ltr"}
        translate={false}
        aria-hidden={!marking}
        style={{ "--slot": `${slot}em`, "--fit": fittingSize(runs, slot) }}
      >
        {runs.map(({ places, opens, closes }) => (
          <span key={places[0]} class={`run ${opens ? "opens" : ""} ${closes ? "closes" : ""}`}>
            {places.map((place) => (
              <Slot key={place} board={board} place={place} marking={marking} />
            ))}
            {closes && " "}
          </span>
        ))}
      </div>
    </div>
  );
}

function Slot({ board, place, marking }: { board: Board; place: number; marking?: Marking }) {
  const { view, newest } = board;
  const position = place + 1;
  const known = view.board[place];
  if (marking && !known) {
    const isMarked = marking.marked.includes(position);
    return (
      <button
        type="button"
        class="slot"
        aria-label={text.web.position(position)}
        aria-pressed={isMarked}
        onClick={() => marking.toggle(position)}
      >
        {isMarked ? <Letter shown={marking.letter} /> : <small>{position}</small>}
      </button>
    );
  }
  const shown = view.status === "playing" ? known : view.solution[place];
  const kinds = [
    newest?.includes(position) && "newest",
    view.status === "lost" && !known && "missed",
    shown && !/^\p{L}/u.test(shown) && "given",
  ];
  return (
    <span class={["slot", ...kinds].filter(Boolean).join(" ")} style={{ "--place": place }}>
      {shown ? <Letter shown={shown} /> : <i class="unseen">_</i>}
    </span>
  );
}

function Letter({ shown }: { shown: string }) {
  return <span class={/[MWÆЖМШЩЮФЫ]/.test(shown) ? "broad" : undefined}>{shown}</span>;
}
