// Colours code, and gives it a button to copy it.

/** Each line's pieces of text, in spans of their innermost colour. */
function colouredLines(language, text) {
  const coloured = element("div", { innerHTML: hljs.highlight(language, text, true).value });
  const lines = [[]];
  const walker = document.createTreeWalker(coloured, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    for (const piece of data.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      lines.at(-1).push(element("span", { className: parentElement.className }, piece));
      if (piece.endsWith("\n")) lines.push([]);
    }
  }
  return lines;
}

function colour(code) {
  const language = code.dataset.language ?? code.className.replace("language-", "");
  if (!hljs.getLanguage(language)) return;
  // A block that mdBook wrote has no elements for its lines.
  if (!code.dataset.language) return code.replaceChildren(...colouredLines(language, code.textContent).flat());
  const lines = [...code.querySelectorAll(":scope > :not(.place)")];
  const coloured = colouredLines(language, lines.map((line) => line.textContent).join(""));
  lines.forEach((line, index) => line.replaceChildren(...coloured[index]));
}

function addCopyButton(pre) {
  const button = element("button", { className: "copy" }, word("copy"));
  button.onclick = async () => {
    await navigator.clipboard.writeText(pre.textContent);
    button.textContent = word("copied");
  };
  button.onblur = () => (button.textContent = word("copy"));
  if (!pre.closest("figure")) {
    const figure = element("figure", { className: "code" });
    pre.replaceWith(figure);
    figure.append(pre);
  }
  pre.before(button);
}

document.querySelectorAll("pre > code").forEach(colour);
if (navigator.clipboard) document.querySelectorAll("pre:not(.diff, .message)").forEach(addCopyButton);
for (const place of document.querySelectorAll(".diff .place")) {
  place.textContent = word("line").replace("{}", place.textContent.match(/\d+/));
}
// A line's number is drawn in its margin, and is a link to it.
document.querySelector(".numbered")?.addEventListener("click", ({ target, offsetX }) => {
  if (target.id && offsetX < parseFloat(getComputedStyle(target).paddingLeft)) location.hash = target.id;
});
