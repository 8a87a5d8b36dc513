#!/usr/bin/env node
// The peer for reading a table: Node's http module, sending the same bytes from a constant.

import { createServer } from "node:http";

const body = Buffer.from(process.argv.at(-1));
const headers = { "Content-Type": "application/json", "Cache-Control": "no-store", "Content-Length": body.length };
const server = createServer((_, response) => response.writeHead(200, headers).end(body));
server.listen(0, "127.0.0.1", () => console.log(`Listening on http://127.0.0.1:${server.address().port}/`));
