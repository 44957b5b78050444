// Keeps the results and the cases in step with the text and the edits.

import { ask, button, byId, coalesced, make, place, showError } from "./common.js";
import * as editor from "./editor.js";
import * as source from "./source.js";

const PAUSE = 350; // milliseconds without typing before the rules are loaded again
const text = byId("text");
let applied = {}; // the last edits that had no mistakes
let pause;

const analyze = coalesced(async () => {
  const edits = applied;
  const others = [...byId("compare").querySelectorAll(":checked")];
  const options = { compare: others.map((box) => box.value), everything: byId("everything").checked };
  const { html, verdict, problems } = await ask("analyze", { text: text.value, edits, ...options });
  if (problems) throw new Error(`${problems[0].file}:${problems[0].line}: ${problems[0].message}`);
  const own = document.body.dataset.profile + (Object.keys(edits).length ? ", with my edits" : "");
  const titles = [own, ...others.map((box) => box.parentElement.textContent)];
  byId("results").replaceChildren(...html.map((each, index) => column(titles[index], each, index ? {} : edits)));
  byId("spoken").textContent = verdict;
  source.clear();
  showError(null);
});

function column(title, html, edits) {
  const card = make("section", { className: "card" }, make("h2", { className: "heading" }, title));
  card.insertAdjacentHTML("beforeend", html); // from the library's renderer, which escapes the text
  card.addEventListener("click", ({ target }) => {
    const row = target.closest("[data-source]");
    if (row) source.choose(row, edits).catch(showError);
  });
  return card;
}

const load = coalesced(async () => {
  const edits = editor.currentEdits();
  const { problems } = await ask("load", { edits });
  editor.showProblems(problems ?? []);
  byId("results").classList.toggle("stale", Boolean(problems));
  if (problems) return showCases("Not run: the edits have mistakes.", "bad");
  applied = edits;
  await analyze();
  test();
});

const test = coalesced(async () => {
  const edits = applied;
  showCases("Running…", "");
  const { problems, broken, mended, failing, total } = await ask("test", { edits });
  if (JSON.stringify(edits) !== JSON.stringify(editor.currentEdits())) return; // `load` has the last word
  if (problems) {
    editor.showProblems(problems);
    return showCases("Not run: the cases have mistakes.", "bad");
  }
  const all = total.toLocaleString("en");
  const lists = [caseList("Broken", broken, true), caseList("Mended", mended), caseList("Failing already", failing)];
  if (broken.count) showCases(`✕ The edits break ${broken.count} of ${all} cases.`, "bad", lists);
  else if (Object.keys(edits).length) showCases(`✓ The edits break none of ${all} cases.`, "good", lists);
  else showCases(`${all} cases will be run after each edit.`, "", lists);
});

function showCases(message, className, lists = []) {
  Object.assign(byId("tally"), { textContent: message, className });
  byId("cases").replaceChildren(...lists);
}

function caseList(title, { count, cases }, open = false) {
  const items = cases.map((each) => {
    const [name, line] = place(each.source);
    const where = editor.canEdit(name) ? button(each.source, () => editor.open(name, line)) : each.source;
    const failures = each.failures.map((failure) => make("div", {}, failure));
    return make("li", {}, button(each.text, () => tryText(each.text)), ...failures, make("small", {}, where));
  });
  const summary = `${title}: ${count}${count > cases.length ? `, the first ${cases.length} listed` : ""}`;
  return count ? make("details", { open }, make("summary", {}, summary), make("ul", {}, ...items)) : "";
}

function tryText(value) {
  text.value = value;
  text.focus();
  analyze();
}

editor.whenEdited(() => {
  clearTimeout(pause);
  pause = setTimeout(load, PAUSE);
});
text.addEventListener("input", analyze);
byId("compare").addEventListener("change", analyze);
byId("everything").addEventListener("change", analyze);
byId("add-case").addEventListener("click", async () => {
  const { yaml } = await ask("case", { text: text.value, edits: applied });
  await editor.append(document.body.dataset.suite, yaml);
});
addEventListener("unhandledrejection", ({ reason }) => showError(reason));

await editor.open(byId("file").value);
await analyze();
test();
