// A client of the REST API that checks every reply against openapi.json.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import { sourceDir } from "./programs.js";

export const description = JSON.parse(readFileSync(join(sourceDir, "resources/openapi.json")));
const ajv = new Ajv({ strict: false }).addSchema(description, "api");

export function assertSchema(pointer, value) {
  const validate = ajv.getSchema(`api${pointer}`);
  assert.ok(validate(value), `${pointer}: ${ajv.errorsText(validate.errors)}`);
}

const escaped = (key) => encodeURIComponent(key.replaceAll("/", "~1"));

function assertDescribed(method, path, { status, headers, body }) {
  const matches = (route) => new RegExp(`^${route.replace(/\{\w+\}/g, "[^/]+")}$`).test(path.split("?")[0]);
  const route = Object.keys(description.paths).find(matches);
  const operation = description.paths[route]?.[method.toLowerCase()];
  if (!operation) {
    assertSchema("#/components/schemas/Problem", body);
    return;
  }
  const response = operation.responses[status];
  assert.ok(response, `${method} ${route} does not describe ${status}`);
  if (status !== 204) {
    const pointer = response.$ref ?? `#/paths/${escaped(route)}/${method.toLowerCase()}/responses/${status}`;
    assertSchema(`${pointer}/content/${escaped(headers.get("content-type"))}/schema`, body);
  }
}

export class Api {
  constructor(root) {
    this.base = `${root}api/v1`;
  }

  /** A `body` that is a string is sent as it is. */
  async call(method, path, { body, token, headers = {} } = {}) {
    const response = await fetch(this.base + path, {
      method,
      body: typeof body === "object" ? JSON.stringify(body) : body,
      headers: token ? { Authorization: `Bearer ${token}`, ...headers } : headers,
    });
    const text = await response.text();
    const reply = { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
    assertDescribed(method, path, reply);
    return reply;
  }

  async create(body) {
    const reply = await this.call("POST", "/tables", { body });
    assert.equal(reply.status, 201);
    return reply.body;
  }

  async read({ id }) {
    return (await this.call("GET", `/tables/${id}`)).body;
  }

  /** `seat` has the table's `id` and a `token`. */
  post({ id, token }, action, body) {
    return this.call("POST", `/tables/${id}/${action}`, { token, body });
  }

  /** Resolves to a seat: the table's `id`, and the `player`'s own. */
  async join({ id }, name, mark) {
    const { body } = await this.post({ id }, "seats", { name, mark });
    return { ...body, player: body.id, id };
  }

  /** Resolves to the table after the last of `moves`. */
  async play(seat, ...moves) {
    let reply;
    for (const move of moves) {
      reply = await this.post(seat, "moves", { move });
      assert.equal(reply.status, 200, JSON.stringify(reply.body));
    }
    return reply.body;
  }

  /** Yields the table of each `table` event, until the stream ends. */
  async *watch({ id }) {
    const response = await fetch(`${this.base}/tables/${id}/events`);
    assert.match(response.headers.get("content-type"), /^text\/event-stream/);
    let pending = "";
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      const events = (pending + text).split("\n\n");
      pending = events.pop();
      for (const event of events.filter((lines) => /^event: ?table$/m.test(lines))) {
        const table = JSON.parse(event.match(/^data: ?(.*)$/m)[1]);
        assertSchema("#/components/schemas/Table", table);
        yield table;
      }
    }
  }
}

/** Like `409 taken`, or `200`. */
export function outcome({ status, body }) {
  return `${status} ${body.code ?? ""}`.trim();
}
