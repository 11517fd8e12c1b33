import { type ComponentChild, render } from "preact";
import { SHARED } from "../flow/sharing/ways.ts";
import { dropStrayTaps } from "./platform/double-taps.ts";
import { codeInFile } from "./shell/address.ts";
import { App } from "./shell/app.ts";
import { Problem } from "./shell/page.tsx";
import { Shell, visit } from "./shell/shell.tsx";

function show(page: ComponentChild): void {
  const root = document.getElementById("app") as HTMLElement;
  // The home screen that came with the page makes way.
  root.replaceChildren();
  root.removeAttribute("class");
  render(page, root);
}

if (!location.hash && codeInFile() !== undefined) history.replaceState(null, "", `#/${SHARED}`);

dropStrayTaps();
Promise.all([App.open(), visit()]).then(
  ([app, first]) => show(<Shell app={app} first={first} />),
  (error) => show(<Problem error={error} />),
);

// Only dist/site has a manifest. Where a service worker is refused, the game still plays online.
if (document.querySelector("link[rel=manifest]")) {
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
