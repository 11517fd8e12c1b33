import type { Message } from "../../flow/scene.ts";

/** A sentence about a word, in which the word keeps its own language and direction. */
export function Told({ message, language }: { message: Message; language: string }) {
  const { text, quoted = "" } = message;
  const at = quoted ? text.lastIndexOf(quoted) : -1;
  if (at < 0) return <>{text}</>;
  return (
    <>
      {text.slice(0, at)}
      <bdi lang={language}>{quoted}</bdi>
      {text.slice(at + quoted.length)}
    </>
  );
}
