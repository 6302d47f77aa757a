// The page's copy of each widget's state, kept in step with the kernel.
import { randomId } from "./kernel_socket.js";

/** The part of anywidget's model that the kit's widgets use. */
class Model extends EventTarget {
  #state = {};

  constructor(send) {
    super();
    this.send = send;
  }

  get(name) {
    return this.#state[name];
  }

  on(event, listener) {
    this.addEventListener(event, listener);
  }

  off(event, listener) {
    this.removeEventListener(event, listener);
  }

  update(changes) {
    const before = this.#state;
    this.#state = { ...before, ...changes };
    for (const [name, value] of Object.entries(changes)) {
      if (JSON.stringify(value) !== JSON.stringify(before[name])) {
        this.dispatchEvent(new Event(`change:${name}`));
      }
    }
  }
}

/** Resolves to a function that finds a model, by its id or by another model's reference to it. */
export function followWidgets(socket) {
  const models = new Map();
  let inStep = false;
  const find = (reference) => models.get(reference.replace("IPY_MODEL_", ""));

  function add(id) {
    const send = (content) =>
      socket.send("comm_msg", { comm_id: id, data: { method: "custom", content } });
    if (!models.has(id)) models.set(id, new Model(send));
    return models.get(id);
  }

  function takeAll(states) {
    // A box may name a child that is new, so the new ones come first.
    const ids = Object.keys(states).sort((a, b) => models.has(a) - models.has(b));
    for (const id of ids) add(id).update(states[id].state);
    for (const id of models.keys()) if (!states[id]) models.delete(id);
  }

  // Asked at every connection, since updates may have been lost with the one before.
  socket.addEventListener("open", () => {
    inStep = false;
    const control = { comm_id: randomId(), target_name: "jupyter.widget.control", data: {} };
    socket.send("comm_open", control, { version: "1.0.0" });
    socket.send("comm_msg", { comm_id: control.comm_id, data: { method: "request_states" } });
  });

  return new Promise((resolve) => {
    socket.addEventListener("message", ({ detail: { kind, content } }) => {
      const { comm_id: id, data } = content;
      if (data?.method === "update_states") {
        takeAll(data.states);
        inStep = true;
        resolve(find);
      }
      if (!inStep) return;
      if (kind === "comm_open") add(id).update(data.state);
      if (kind === "comm_close") models.delete(id);
      if (data?.method === "update") models.get(id)?.update(data.state);
    });
  });
}
