// The contents on a narrow screen, and the switch of language.

const contentsButton = document.querySelector("#show-contents");
contentsButton.onclick = () => {
  contentsButton.setAttribute("aria-expanded", document.body.classList.toggle("shows-contents"));
  document.querySelector("#mdbook-sidebar .active")?.scrollIntoView({ block: "center" });
};

// A heading has the same anchor in every language.
for (const link of document.querySelectorAll(".languages [data-same-page]")) {
  link.onclick = () => void (link.hash = location.hash);
}
