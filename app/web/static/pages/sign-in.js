// Asks for the token of a server that others can reach.

import { get, useToken } from "../api.js";
import { fill, h } from "../dom.js";
import { failure } from "../parts/states.js";

export function signIn(proceed) {
  const input = h("input", { type: "password", required: true, pattern: "\\s*[!-~]+\\s*", autocomplete: "off" });
  const message = h("div");
  const onsubmit = async (event) => {
    event.preventDefault();
    useToken(input.value.trim());
    try {
      await get("project");
      proceed();
    } catch (error) {
      fill(message, failure(error.status === 401 ? new Error("That is not this server's token.") : error));
      input.select();
    }
  };
  const content = h(
    "form.card.sign-in",
    { onsubmit },
    h("h1", "This server needs a token"),
    h("p.muted", "Ask the person who runs it. This browser will remember the token."),
    h("label.stacked", "Token", input),
    message,
    h("button.primary", "Continue"),
  );
  return { title: "Token", content, shown: () => input.focus() };
}
