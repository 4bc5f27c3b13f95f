// The REST API, with failures as errors whose messages are fit to show.

import { address } from "./dom.js";
import { preferences } from "./storage.js";

let token = preferences.get("token");

export class Failure extends Error {
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

export function useToken(value) {
  token = value;
  preferences.set("token", value);
}

/** The response to one request. A body is sent as JSON unless it is a file. */
export async function request(method, path, { query, body, signal } = {}) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  if (body !== undefined && !(body instanceof Blob)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const response = await fetch(address(path, query), { method, headers, body, signal }).catch((error) => {
    throw signal?.aborted ? error : new Failure("The server does not answer. Is `termclue serve` still running?");
  });
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  throw new Failure(detail ?? `The server answered with status ${response.status}.`, response.status);
}

export async function get(path, query, signal) {
  return (await request("GET", `/api/${path}`, { query, signal })).json();
}

export async function post(path, body, query, signal) {
  return (await request("POST", `/api/${path}`, { body, query, signal })).json();
}

/** Saves the answer to a request as a file, under the name that the server gives it. */
export async function download(path, query) {
  const response = await request("GET", `/api/${path}`, { query });
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition").match(/filename="(.+)"/)[1];
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}
