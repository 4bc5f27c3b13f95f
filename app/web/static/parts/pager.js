// Links to the pages before and after this one.

import { h, number } from "../dom.js";
import { amended } from "../navigation.js";

export function pager(total, offset, size) {
  if (total <= size && !offset) return null;
  const lastStart = Math.floor((total - 1) / size) * size;
  const link = (start, label) => h("a.button", { href: amended({ offset: start || null }) }, label);
  return h(
    "nav.pager",
    { "aria-label": "Pages" },
    offset > 0 && link(Math.min(Math.max(offset - size, 0), lastStart), "Previous"),
    offset < total &&
      h("span.muted", `${number(offset + 1)}–${number(Math.min(offset + size, total))} of ${number(total)}`),
    offset + size < total && link(offset + size, "Next"),
  );
}
