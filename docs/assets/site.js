// A copy button for each sample. Material's own button would copy the prompts and the output too.

// What a reader would type, for a block of the given language.
function typedText(text, language) {
  if (language !== "pycon" && language !== "console") return text.trimEnd() + "\n";
  const typed = [];
  let continues = false; // whether the next line may belong to the same statement
  for (const line of text.split("\n")) {
    if (language === "pycon") {
      continues = line.startsWith(">>> ") || (continues && /^\.\.\.( |$)/.test(line));
      if (continues) typed.push(line.slice(4)); // "..." alone gives the empty line that ends a block
    } else if (line.startsWith("$ ")) {
      typed.push(line.slice(2));
    }
  }
  return typed.map((line) => line + "\n").join("");
}

// To the search, "-" means "without", or else parts two words, so "--new-class" would find nothing.
// An escaped "-" is a letter like any other. The query is parsed twice, so it is escaped twice.
// `separator` in mkdocs.yml keeps each option whole in the index.
function keepingDashes(query) {
  const required = (option) => `+${option.replaceAll("-", String.raw`\\\-`)}*`;
  return query.replace(/(?<!\S)(--\w[\w-]*)\S*/g, (_, option) => required(option));
}

async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const box = document.createElement("textarea"); // a site on plain http has no navigator.clipboard
  box.value = text;
  box.style.position = "fixed";
  document.body.append(box);
  box.select();
  document.execCommand("copy");
  box.remove();
}

for (const block of document.querySelectorAll(".md-content .highlight")) {
  const language = block.className.match(/language-(\w+)/)?.[1];
  const text = typedText(block.querySelector("code").textContent, language);
  if (!text) continue;
  const button = document.createElement("button");
  button.className = "copy";
  button.textContent = "Copy";
  button.title = "Copy the code, without prompts or output";
  button.addEventListener("click", async () => {
    await copy(text);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy"), 1500);
  });
  block.prepend(button);
}

// The theme posts each query to a worker, and that is its only message that holds a string.
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  const isQuery = typeof message.data === "string";
  post.call(this, isQuery ? { ...message, data: keepingDashes(message.data) } : message);
};

// A link to a folded source file opens it.
function openTarget() {
  document.getElementById(location.hash.slice(1))?.querySelector("details")?.setAttribute("open", "");
}
window.addEventListener("hashchange", openTarget);
openTarget();
