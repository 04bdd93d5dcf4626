// What the examples share: a client for the server that the first argument names.

import { randomBytes, randomUUID } from "node:crypto";
import createClient, { type Middleware } from "openapi-fetch";
import type { components, paths } from "../build/api.js";

export type Schemas = components["schemas"];

export const baseUrl = process.argv[2] ?? "http://127.0.0.1:8000";
export const api = createClient<paths>({ baseUrl });

/** The answer, or else the server's own words on what to do. */
export async function ok<T>(call: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(error ? `${error.code}: ${error.detail}` : "No answer");
  return data;
}

export const bearer = (token: string): Middleware => ({
  onRequest({ request }) {
    request.headers.set("Authorization", `Bearer ${token}`);
    // If you retry a POST, send the same key again: the move is then made only once.
    if (request.method === "POST") request.headers.set("Idempotency-Key", randomUUID());
  },
});

/** Makes `api` a new guest's, and gives their token. */
export async function signUp(): Promise<string> {
  const name = `Example ${randomBytes(4).toString("hex")}`;
  const { token } = await ok(api.POST("/v1/players", { body: { name } }));
  api.use(bearer(token));
  return token;
}
