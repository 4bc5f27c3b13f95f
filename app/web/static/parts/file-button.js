// A button that asks for a file.

import { h } from "../dom.js";

export function fileButton(label, accept, take) {
  const onchange = () => {
    const [file] = input.files;
    input.value = ""; // So that the same file can be chosen again after an edit.
    if (file) take(file);
  };
  const input = h("input", { type: "file", accept, hidden: true, onchange });
  return [h("button", { type: "button", onclick: () => input.click() }, label), input];
}
