// Choosing a step: its words light up, and its rule or entry is shown.

import { byId, make, place } from "./common.js";
import { canEdit, open, original } from "./editor.js";

const MOST_LINES = 30;
let chosen = null;

// `edits` are those that the row's result was made with.
export async function choose(row, edits) {
  chosen = row;
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  for (const step of document.querySelectorAll(".ar-steps button")) step.ariaPressed = row.contains(step);
  row.classList.add("lit");
  for (const words of row.closest(".ar-result").querySelectorAll(":is(.ar-text, .ar-tree) [data-from]")) {
    if (+words.dataset.from >= +row.dataset.from && +words.dataset.to <= +row.dataset.to) words.classList.add("lit");
  }
  const [name, line] = place(row.dataset.source);
  const lines = (edits[name] ?? (await original(name))).split("\n");
  if (chosen !== row) return;
  const numbered = (index) => `${String(index + 1).padStart(4)}  ${lines[index]}\n`;
  const shown = around(lines, line - 1, /\.ya?ml$/i.test(name));
  show(row.dataset.source, shown.map((index) => make(index === line - 1 ? "b" : "span", {}, numbered(index))));
  Object.assign(byId("edit-source"), { hidden: !canEdit(name), onclick: () => open(name, line) });
  byId("source").scrollIntoView({ block: "nearest" });
}

export function clear() {
  chosen = null;
  show("Choose a step to see its words and its source", []);
  byId("edit-source").hidden = true;
}

function show(title, lines) {
  byId("source-name").textContent = title;
  byId("source-text").replaceChildren(...lines);
  byId("source-text").hidden = !lines.length;
}

// The indexes of the list item that holds a line; in a table, of the header and the line.
function around(lines, index, isYaml) {
  if (!isYaml) return [...new Set([0, index])];
  const depth = (at) => lines[at].search(/\S|$/);
  let first = index;
  while (first > 0 && depth(first) > 0 && !/^\s*- /.test(lines[first])) first--;
  let last = index;
  while (last + 1 < lines.length && depth(last + 1) > depth(first)) last++;
  const all = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  return all.filter((at) => at < first + 2 || Math.abs(at - index) < MOST_LINES);
}
