/** The second half of a double tap must not press whatever the first has put under the finger. */
export function dropStrayTaps(): void {
  let first: Element | undefined;
  function listener(event: MouseEvent) {
    if (event.detail > 1 && first?.isConnected === false) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.detail === 1) {
      first = (event.target as Element).closest("a, button") ?? undefined;
    }
  }
  window.addEventListener("click", listener, { capture: true });
}
