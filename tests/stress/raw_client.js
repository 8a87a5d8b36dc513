// A client on loopback that sends exactly the bytes that it is given.

import { once } from "node:events";
import { connect } from "node:net";
import { eventually } from "../support/programs.js";

export function requestOf(line, headers = "", body = "") {
  const length = body ? `Content-Length: ${Buffer.byteLength(body)}\r\n` : "";
  return `${line} HTTP/1.1\r\nHost: localhost\r\n${headers}${length}\r\n${body}`;
}

export class RawClient {
  received = "";
  isClosed = false;

  /** Unless it `reads`, it takes nothing from the system until read() is called. */
  static async to({ port }, { reads = true } = {}) {
    const client = new RawClient();
    client.socket = connect(port, "127.0.0.1").pause();
    client.socket.on("error", () => {}).on("close", () => (client.isClosed = true));
    await once(client.socket, "connect");
    return reads ? client.read() : client;
  }

  /** Resolves to `count` clients, which have each sent `bytes`. */
  static async many(count, program, bytes, options) {
    const clients = [];
    while (clients.length < count) {
      clients.push((await RawClient.to(program, options)).send(bytes));
    }
    return clients;
  }

  read() {
    this.socket.setEncoding("latin1").on("data", (text) => (this.received += text)).resume();
    return this;
  }

  send(bytes) {
    this.socket.write(bytes);
    return this;
  }

  /** Sends `piece` over and over, until there is an answer. */
  async flood(piece) {
    while (!this.received && !this.isClosed) {
      await new Promise((resolve) => this.socket.write(piece, () => setImmediate(resolve)));
    }
    return this;
  }

  /** Resolves to the status of the first reply, or to 0 if it was closed without one. */
  async status() {
    await eventually(() => this.received || this.isClosed);
    return Number(this.received.split(" ", 2)[1] ?? 0);
  }

  /** Leaves as a phone out of battery would be heard to: by a reset. */
  vanish() {
    this.socket.resetAndDestroy();
  }
}

export async function statusOf(program, request) {
  const client = await RawClient.to(program);
  const status = await client.send(request).status();
  client.vanish();
  return status;
}
