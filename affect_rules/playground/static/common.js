// Talking to the server, and making elements. Text always goes into the page as text.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const button = (label, onclick) => make("button", { type: "button", className: "link", onclick }, label);

// The answer, which holds `problems` if the edits have mistakes. Any other failure is thrown.
export async function ask(path, body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => {
    throw new Error("the playground has stopped; your edits can still be copied or downloaded");
  });
  const answer = await response.json();
  if (answer.error) throw new Error(answer.error);
  return answer;
}

// Runs one at a time. Calls that come meanwhile become a single further run, so that typing builds no queue.
export function coalesced(task) {
  let running = null;
  let wanted = false;
  async function run() {
    while (wanted) {
      wanted = false;
      await task().catch(showError);
    }
    running = null;
  }
  return () => {
    wanted = true;
    return (running ??= run());
  };
}

export function showError(error) {
  byId("error").textContent = error ? `Error: ${error.message}.`.replace(/\.\.$/, ".") : "";
}

export function place(source) {
  const colon = source.lastIndexOf(":");
  return [source.slice(0, colon), Number(source.slice(colon + 1))];
}
