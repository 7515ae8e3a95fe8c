// The book's scripts are not modules, and fetch nothing, since a page opened as a file may do neither.

const word = (name) => WORDS[name][document.documentElement.lang];

/** Strings among `children` stay text. */
function element(name, properties = {}, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}
