// Taking files from the user, by a button or by dropping them.

import { choice, h } from "../dom.js";
import { LABELS } from "../wording.js";

const ENCODINGS = [
  ["", "Unicode, or the usual one"],
  ["cp1250", "Central European (Windows)"],
  ["gb18030", "Chinese, simplified (GB)"],
  ["big5", "Chinese, traditional (Big5)"],
  ["cp1251", "Cyrillic (Windows)"],
  ["cp932", "Japanese (Shift JIS)"],
  ["euc-jp", "Japanese (EUC)"],
  ["cp949", "Korean"],
  ["cp1254", "Turkish (Windows)"],
  ["mac-roman", "Western (Mac)"],
  ["cp1252", "Western (Windows)"],
];

export const encodingField = (chosen) => choice(LABELS.encoding, ENCODINGS, chosen, { name: "encoding" });

const hasFiles = (event) => event.dataTransfer.types.includes("Files");

/** `take` gets a list of files. The other attributes, such as `accept` and `multiple`, are the chooser's. */
export function fileButton(label, take, { primary, ...attributes } = {}) {
  const onchange = () => {
    const files = [...input.files];
    input.value = ""; // So that the same file can be chosen again after an edit.
    if (files.length) take(files);
  };
  const input = h("input", { type: "file", hidden: true, onchange, ...attributes });
  return [h(primary ? "button.primary" : "button", { type: "button", onclick: () => input.click() }, label), input];
}

/** The attributes of an element that files and folders can be dropped on. */
export function dropTarget(take) {
  return {
    ondragover(event) {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.currentTarget.classList.add("dropping");
    },
    ondragleave: (event) => event.currentTarget.classList.remove("dropping"),
    async ondrop(event) {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      event.currentTarget.classList.remove("dropping");
      const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
      const found = items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
      const files = await Promise.all(found.map(([entry, file]) => (entry?.isDirectory ? filesIn(entry) : file)));
      if (files.flat().length) take(files.flat());
    },
  };
}

/** A browser would leave the app to show a file that is dropped beside its target. */
export function ignoreStrayDrops() {
  addEventListener("dragover", (event) => {
    if (!hasFiles(event) || event.defaultPrevented || event.target.matches("input[type=file]")) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = "none";
  });
}

async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const [reader, files] = [entry.createReader(), []];
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length; batch = await next()) {
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
  return files;
}
