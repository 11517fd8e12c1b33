/**
 * This page as the build wrote it, to be saved as a file. A page opened from a file cannot fetch
 * itself, so it is copied from the document, less everything that has been drawn.
 */
export async function ownPage(): Promise<string> {
  if (document.readyState === "loading") {
    await new Promise((done) => document.addEventListener("DOMContentLoaded", done));
  }
  const html = (selector: string) =>
    [...document.querySelectorAll(selector)].map(({ outerHTML }) => outerHTML).join("\n");
  return `<!doctype html>
<html lang="en">
<head>
${html("head > meta")}
<title>Hangman</title>
${html("head > link[rel=icon], head > :is(style, template, script)")}
</head>
<body>
${html("body > :is(noscript, script, style)")}
</body>
</html>
`;
}
