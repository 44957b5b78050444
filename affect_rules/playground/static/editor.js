// The editor, and the edits, which live only here.

import { ask, button, byId, make } from "./common.js";

const code = byId("code");
const chooser = byId("file");
const originals = new Map();
const edits = new Map();
const unsaved = new Set();
let shown = null;
let problems = [];
let onEdit = () => {};

export const currentEdits = () => Object.fromEntries(edits);
export const canEdit = (name) => [...chooser.options].some((option) => option.value === name);

export function whenEdited(listener) {
  onEdit = listener;
}

export async function original(name) {
  if (!originals.has(name)) originals.set(name, (await ask("file", { name })).text);
  return originals.get(name);
}

// With a line, the caret goes to it.
export async function open(name, line) {
  const text = await original(name);
  if (shown !== name) {
    shown = chooser.value = name;
    code.value = edits.get(name) ?? text;
    code.setSelectionRange(0, 0);
    code.scrollTo(0, 0);
    redraw();
  }
  if (line === undefined) return;
  const above = code.value.split("\n").slice(0, Math.max(line - 1, 0));
  const offset = above.reduce((sum, each) => sum + each.length + 1, 0);
  code.setSelectionRange(offset, offset);
  code.focus();
  code.scrollTo(0, (line - 4) * parseFloat(getComputedStyle(code).lineHeight));
}

export async function append(name, text) {
  await open(name);
  code.value = code.value.replace(/\n*$/, "\n") + text;
  code.scrollTop = code.scrollHeight;
  noteEdit();
}

export function showProblems(found) {
  problems = found;
  const items = found.map(({ file, line, message, excerpt, caret }) => {
    const where = line ? `${file}:${line}` : file;
    const item = make("li", {}, canEdit(file) ? button(where, () => open(file, line)) : where, ` ${message}`);
    if (excerpt) item.append(make("pre", {}, `${excerpt.replaceAll("\n", " ")}\n${" ".repeat(caret)}^`));
    return item;
  });
  byId("problems").replaceChildren(...items);
  redraw();
}

function noteEdit() {
  if (code.value === originals.get(shown)) {
    edits.delete(shown);
    unsaved.delete(shown);
  } else {
    edits.set(shown, code.value);
    unsaved.add(shown);
  }
  redraw();
  onEdit();
}

function redraw() {
  byId("numbers").textContent = code.value.split("\n").map((_, index) => index + 1).join("\n");
  const here = problems.filter(({ file, line }) => file === shown && line);
  byId("marks").replaceChildren(...here.map(({ line }) => make("div", { style: `--line: ${line}` }, "✕")));
  code.setAttribute("aria-invalid", here.length > 0);
  byId("revert").disabled = !edits.has(shown);
  const links = [...edits.keys()].flatMap((name) => [" ", button(name, () => open(name))]);
  byId("edited").replaceChildren(links.length ? "Edited here, not on disk:" : "Edits take effect as you type.", ...links);
  followScroll();
}

function followScroll() {
  byId("backdrop").style.translate = `0 ${-code.scrollTop}px`;
}

code.addEventListener("input", noteEdit);
code.addEventListener("scroll", followScroll);
// Enter keeps the indentation. Tab is left alone, so that it always leaves the editor.
code.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  const indentation = code.value.slice(0, code.selectionStart).split("\n").at(-1).match(/^ */)[0];
  if (document.execCommand("insertText", false, `\n${indentation}`)) event.preventDefault();
});
chooser.addEventListener("change", () => open(chooser.value));

byId("copy").addEventListener("click", async ({ target }) => {
  await navigator.clipboard.writeText(code.value);
  unsaved.delete(shown);
  target.textContent = "Copied";
  setTimeout(() => (target.textContent = "Copy"), 1500);
});
byId("download").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([code.value], { type: "application/octet-stream" }));
  make("a", { href, download: shown.split(/[/\\]/).at(-1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
  unsaved.delete(shown);
});
byId("revert").addEventListener("click", () => {
  if (unsaved.has(shown) && !confirm(`Discard your edits to ${shown}?`)) return;
  code.value = originals.get(shown);
  code.focus();
  noteEdit();
});
addEventListener("beforeunload", (event) => {
  if (unsaved.size) event.preventDefault();
});
