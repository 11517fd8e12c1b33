/** Runs in the page before the game. It knows when the game is at rest, and can refuse it storage. */
export function installDevice() {
  const PATIENCE_MS = 45_000;
  const { setTimeout: later, indexedDB: databases } = window;
  const open = databases.open.bind(databases);
  const { transaction } = IDBDatabase.prototype;
  const busy = new Set();
  const track = (work) => {
    const over = work.catch(() => {}).then(() => busy.delete(over));
    busy.add(over);
    return work;
  };
  const after = (target, ...types) =>
    new Promise((done) => {
      for (const type of types) target.addEventListener(type, done, { once: true });
    });
  const wrap = (owner, name, around) => {
    const original = owner[name];
    owner[name] = function (...given) {
      return around(() => original.apply(this, given), this);
    };
  };

  wrap(IDBDatabase.prototype, "transaction", (call) => {
    const begun = call();
    track(after(begun, "complete", "abort"));
    return begun;
  });
  wrap(Response.prototype, "text", (call) => track(call()));
  wrap(Blob.prototype, "arrayBuffer", (call) => track(call()));
  wrap(Worker.prototype, "postMessage", (call, worker) => {
    if (!worker.isEnded) track(after(worker, "message", "error", "ended"));
    call();
  });
  wrap(Worker.prototype, "terminate", (call, worker) => {
    worker.isEnded = true;
    worker.dispatchEvent(new Event("ended"));
    call();
  });
  // The pauses that are there for people would take most of the run.
  window.setTimeout = (step, delay = 0, ...given) => later(step, delay / 20, ...given);
  window.print = () => {};

  const refuse = (name) => {
    device.hasRefused = true;
    throw new DOMException("Refused by the test.", name);
  };
  wrap(IDBFactory.prototype, "open", (call) =>
    sessionStorage.isLocked ? refuse("SecurityError") : call(),
  );
  for (const name of ["put", "add"]) {
    wrap(IDBObjectStore.prototype, name, (call) =>
      device.isFull ? refuse("QuotaExceededError") : call(),
    );
  }

  let database = null;
  async function inStore(name, mode, ask) {
    database ??= (await after(open("hangman"), "success")).target.result;
    const request = ask(transaction.call(database, name, mode).objectStore(name));
    return (await after(request, "success")).target.result;
  }

  const device = {
    isFull: false,
    hasRefused: false,
    sleep: (milliseconds) => new Promise((done) => later(done, milliseconds)),
    inTime: (work) =>
      new Promise((done, fail) => {
        const timer = later(() => fail(new Error("The game has hung.")), PATIENCE_MS);
        work.then(done, fail).finally(() => clearTimeout(timer));
      }),
    async rest() {
      do {
        await Promise.all(busy);
        await scheduler.postTask(() => {});
      } while (busy.size > 0);
    },
    put: (key, text) =>
      inStore("texts", "readwrite", (store) => store.put({ text, changed: Date.now() }, key)),
    async saves() {
      const keys = IDBKeyRange.bound("unfinished/", "unfinished0");
      const rows = await inStore("texts", "readonly", (store) => store.getAll(keys));
      return rows.map(({ text }) => JSON.parse(atob(JSON.parse(text).game)));
    },
    log: async () => (await inStore("lines", "readonly", (store) => store.getAll())).flat(),
    async logged(id) {
      const lines = await device.log();
      return JSON.parse(lines.find((line) => line.includes(`"id":${JSON.stringify(id)}`)) ?? null);
    },
  };
  window.device = device;
}
