/** Resolves once what is now in the page has been drawn. */
export function painted(): Promise<void> {
  return new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    // A tab in the background is never painted.
    setTimeout(done, 500);
  });
}
