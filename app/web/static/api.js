// The REST API, with failures as errors whose messages are fit to show.

import { address } from "./dom.js";
import { scoped } from "./scope.js";
import { preferences } from "./storage.js";

const SILENT = "The server does not answer. Is it still running?";

let token = preferences.get("token");

/** How many requests may have changed something. An answer that is kept holds as long as this stays the same. */
export let writes = 0;

export class Failure extends Error {
  constructor({ detail, parameter, choices = [] }, status = 0) {
    super(detail ?? `The server answered with status ${status}.`);
    Object.assign(this, { status, parameter, choices });
  }
}

export function useToken(value) {
  token = value;
  preferences.set("token", value);
}

const authorization = () => (token ? { Authorization: `Bearer ${token}` } : {});

/** The response to one request, in the view's scope unless its query names another. A body that is no file is sent as JSON. */
export async function request(method, path, { query, body, signal } = {}) {
  if (method !== "GET") writes += 1;
  const isJson = body && !(body instanceof File);
  const headers = { ...authorization(), ...(isJson && { "Content-Type": "application/json" }) };
  const options = { method, headers, body: isJson ? JSON.stringify(body) : body, signal };
  const response = await fetch(scoped(path, query), options).catch((error) => {
    throw signal?.aborted ? error : new Failure({ detail: SILENT });
  });
  if (response.ok) return response;
  throw new Failure(await response.json().catch(() => ({})), response.status);
}

export async function get(path, query, signal) {
  return (await request("GET", `/api/${path}`, { query, signal })).json();
}

export async function post(path, body, query, signal) {
  return (await request("POST", `/api/${path}`, { body, query, signal })).json();
}

export const remove = (path, query) => request("DELETE", `/api/${path}`, { query });

/** Sends a file and gives its id. `fetch` cannot tell how many bytes have gone. */
export function upload(file, onBytes, signal) {
  signal?.throwIfAborted();
  const sending = Object.assign(new XMLHttpRequest(), { responseType: "json" });
  sending.open("POST", address("/api/uploads", { name: file.name }));
  for (const header of Object.entries(authorization())) sending.setRequestHeader(...header);
  sending.upload.onprogress = (event) => onBytes?.(event.loaded);
  signal?.addEventListener("abort", () => sending.abort());
  return new Promise((resolve, reject) => {
    sending.onabort = () => reject(signal.reason);
    sending.onerror = () => reject(new Failure({ detail: `${file.name} could not be sent. ${SILENT}` }));
    sending.onload = () =>
      sending.status === 200
        ? resolve(sending.response.id)
        : reject(new Failure(sending.response ?? {}, sending.status));
    sending.send(file);
  });
}

/** Saves the answer to a request as a file, under the name that the server gives it. */
export async function download(path, query, body) {
  const response = await request(body ? "POST" : "GET", `/api/${path}`, { query, body });
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition").match(/filename="(.+)"/)[1];
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return { name: link.download, warning: decodeURIComponent(response.headers.get("Termclue-Warning") ?? "") };
}
