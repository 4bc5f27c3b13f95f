// Taking something out of the corpus.

import { h } from "../dom.js";
import { startJob } from "../jobs.js";
import { ask, toastFailure } from "./states.js";

/** A button that asks first. `request` is that of the `remove` job. */
export function removeButton(name, request, label) {
  async function onclick() {
    if (await ask(`Remove ${name} from the corpus?`, "Remove")) await startJob("remove", request).catch(toastFailure);
  }
  return h("button.quiet.last", { onclick, "aria-label": label ? null : `Remove ${name}` }, label ?? "Remove");
}
