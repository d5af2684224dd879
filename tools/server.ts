// Serves a folder to this machine alone.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";

const mediaTypes: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export interface ServerOptions {
  /** Any free one if left out. */
  port?: number;
  /** Sent with every file. */
  headers?: Record<string, string>;
}

export interface Server extends AsyncDisposable {
  /** Ends with a slash. */
  url: string;
  close(): Promise<void>;
}

export async function serve(folder: string, options: ServerOptions = {}): Promise<Server> {
  const server = createServer(async (request, response) => {
    try {
      const { pathname, search } = new URL(request.url ?? "/", "http://localhost");
      // Normalising from the root drops every "..", so nothing outside the folder is reached.
      const name = path.posix.normalize(decodeURIComponent(pathname).replaceAll("\\", "/"));
      const file = path.join(folder, name, name.endsWith("/") ? "index.html" : "");
      const body = await readFile(file).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== "EISDIR") throw error;
      });
      if (!body) return response.writeHead(302, { location: `${encodeURI(name)}/${search}` }).end();
      const type = mediaTypes[path.extname(file)] ?? "application/octet-stream";
      response.writeHead(200, {
        "content-type": type,
        "cache-control": "no-cache",
        ...options.headers,
      });
      response.end(body);
    } catch {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
    }
  });
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");

  const close = async () => {
    if (!server.listening) return;
    server.close().closeAllConnections();
    await once(server, "close");
  };
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/`, close, [Symbol.asyncDispose]: close };
}
