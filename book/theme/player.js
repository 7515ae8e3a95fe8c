// The finished lesson in its chapter.

const sayUnserved = (player) => player.append(element("p", { className: "notice" }, word("unserved")));

for (const button of document.querySelectorAll(".player button")) {
  button.onclick = async () => {
    const player = button.parentElement;
    button.remove();
    const response = await fetch(button.dataset.page, { method: "HEAD" }).catch(() => undefined);
    if (!response?.ok) return sayUnserved(player);
    const frame = element("iframe", { src: button.dataset.page, title: word("player") });
    frame.onload = () => frame.focus();
    player.replaceChildren(frame);
  };
}

// A page that was opened as a file may not fetch its program.
if (location.protocol === "file:") {
  for (const frame of document.querySelectorAll(".player iframe")) {
    sayUnserved(frame.parentElement);
    frame.remove();
  }
}
