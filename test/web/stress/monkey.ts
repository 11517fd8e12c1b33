/** Runs in the page, where an input costs far less than one sent from outside. */
export function installMonkey({ addresses, secrets, answers, files }) {
  const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
  const KEYS = ["?", "?", "=", "Escape", "Enter", "1", "2", "5", "0", "é", "я", "ß", " ", "Dead"];
  // Full screen is granted only to a real tap.
  const CONTROLS = "a[href^='#'], button:not(.full-screen), input, select, textarea, summary";
  const one = (selector) => document.querySelector(selector);
  let state = 1;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = (items) => items[Math.floor(random() * items.length)];
  const trail = [];
  const note = (input) => trail.push(`${location.hash.slice(0, 60)} ${input.slice(0, 60)}`);
  let peeked = {};
  Math.random = random;

  function press(key) {
    note(`key ${key}`);
    const event = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
  }

  function answerFor(field) {
    if (random() < 0.2) return pick(answers);
    // No language's word for a blank has an X, so none can spell out the rest of one of these.
    if (field.matches(".secret")) return `qz${Array.from("12345", () => pick(LETTERS)).join("")}x`;
    if (field.matches("[inputmode=numeric]")) return pick(["", "1", "3", "5", "6", "7"]);
    if (field.matches("textarea")) return pick(files).text;
    if (field.id === "code") return addresses.find((to) => to.includes("challenge/"));
    if (field.id === "typed") return pick([peeked.word ?? "emu", pick(secrets), "koala", "abcdef"]);
    return pick(["", "", "Ann,Bo", "emu", "koala", "Secrets"]);
  }

  function change(field, value) {
    note(`type ${value}`);
    field.value = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }

  function use(control) {
    control.focus({ preventScroll: true });
    if (control.type === "file") {
      const { name, text } = pick(files);
      const given = new DataTransfer();
      given.items.add(new File([text], name));
      note(`give ${name}`);
      control.files = given.files;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (control.matches("select")) change(control, pick([...control.options]).value);
    else if (control.matches("textarea, input:not([type=radio], [type=checkbox])")) {
      change(control, answerFor(control));
      if (random() < 0.7) control.form?.requestSubmit();
    } else {
      note(`tap ${control.ariaLabel || control.textContent || control.value}`);
      control.click();
    }
  }

  function tap(selector) {
    const all = [...(one("dialog[open]") ?? document).querySelectorAll(selector)];
    const control = pick(all.filter((each) => each.checkVisibility()));
    if (control) use(control);
    return control;
  }

  /** Left to chance, hardly any word would be solved. */
  async function guess() {
    const id = `${history.state?.game} ${document.querySelectorAll(".levels .done").length}`;
    if (peeked.id !== id && !sessionStorage.isLocked) {
      const game = (await device.saves()).find((save) => save.id === history.state?.game);
      const word = game?.words[id.split(" ").at(-1)]?.word;
      peeked = { id, word, skill: pick([0, 0.6, 0.9]) };
    }
    press(pick(peeked.word && random() < peeked.skill ? [...peeked.word] : LETTERS));
  }

  async function step(direction) {
    note(direction);
    if (!navigation[direction === "back" ? "canGoBack" : "canGoForward"]) return;
    const { committed, finished } = navigation[direction]();
    await Promise.allSettled([committed, finished]);
  }

  function go(address) {
    note(`go ${address}`);
    location.assign(address);
  }

  async function act() {
    const roll = random();
    if (roll < 0.012) return go(pick(addresses));
    if (roll < 0.03) return step(pick(["back", "back", "forward"]));
    if (roll < 0.07) return press(pick(KEYS));
    if (roll < 0.65 && one(".slots.playing") && !one(".asking, #typed")) return guess();
    if (roll < 0.75 && tap("#typed, input.secret, .asking button, button.slot, .ending button"))
      return;
    if (roll < 0.3 && tap(".primary")) return;
    tap(CONTROLS);
  }

  async function input(address) {
    await (address ? go(address) : act());
    // Some inputs come before the last has been answered, as a double tap does.
    if (random() < 0.08) return;
    await device.rest();
    await watcher.look();
  }

  window.monkey = async ({ seed, inputs, address }) => {
    state = seed;
    // The page is still laid out, but drawing it without a graphics card would cost the most.
    document.documentElement.style.opacity = "0";
    try {
      for (let count = 0; count < inputs; count++) {
        await device.inTime(input(count === 0 && address));
      }
    } catch (error) {
      throw new Error(`${error.message} After:\n${trail.slice(-25).join("\n")}`);
    }
    const { pages, boards, results } = watcher.seen;
    return { pages: [...pages], boards: [...boards], results: [...results] };
  };
}
