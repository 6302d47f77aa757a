// The WebSocket to this page's kernel, in Jupyter's binary framing: a count of offsets, the
// offsets, and then the channel, three headers and the content.
const PROTOCOL = "v1.kernel.websocket.jupyter.org";
const OFFSET_BYTES = 8;

export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function pack(texts) {
  const parts = texts.map((text) => new TextEncoder().encode(text));
  const offsets = [OFFSET_BYTES * (parts.length + 2)];
  for (const part of parts) offsets.push(offsets.at(-1) + part.length);
  const frame = new Uint8Array(offsets.at(-1));
  const numbers = new DataView(frame.buffer);
  for (const [index, number] of [offsets.length, ...offsets].entries()) {
    numbers.setBigUint64(OFFSET_BYTES * index, BigInt(number), true);
  }
  for (const [index, part] of parts.entries()) frame.set(part, offsets[index]);
  return frame;
}

function unpack(frame) {
  const numbers = new DataView(frame);
  const offset = (index) => Number(numbers.getBigUint64(OFFSET_BYTES * (index + 1), true));
  const part = (index) =>
    JSON.parse(new TextDecoder().decode(frame.slice(offset(index), offset(index + 1))));
  return { kind: part(1).msg_type, content: part(4) };
}

/** Fires "open" at each connection, and "message" with `{ kind, content }` as its detail. */
export class KernelLine extends EventTarget {
  #session = randomId();
  #unsent = [];
  #socket;
  #address;

  constructor(kernelUrl) {
    super();
    this.#address = new URL(`${kernelUrl}/channels?session_id=${this.#session}`, location.href);
    this.#address.protocol = location.protocol.replace("http", "ws");
    this.connect();
  }

  get isOpen() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  get isClosed() {
    return this.#socket.readyState >= WebSocket.CLOSING;
  }

  connect() {
    this.#socket?.close();
    this.#socket = new WebSocket(this.#address, PROTOCOL);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onmessage = ({ data }) =>
      this.dispatchEvent(new CustomEvent("message", { detail: unpack(data) }));
    this.#socket.onopen = () => {
      for (const frame of this.#unsent.splice(0)) this.#socket.send(frame);
      this.dispatchEvent(new Event("open"));
    };
  }

  /** A move made while the line is down goes when it is back. */
  send(kind, content, metadata = {}) {
    const header = {
      msg_id: randomId(),
      msg_type: kind,
      session: this.#session,
      username: "",
      date: new Date().toISOString(),
      version: "5.3",
    };
    const parts = [header, {}, metadata, content].map((part) => JSON.stringify(part));
    const frame = pack(["shell", ...parts]);
    if (this.isOpen) this.#socket.send(frame);
    else this.#unsent.push(frame);
  }
}
