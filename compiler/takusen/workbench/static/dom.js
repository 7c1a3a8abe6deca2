// Elements, made so that users' text can only ever be text.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

// The server counts characters, and JavaScript counts UTF-16 units.
export const slice = (text, start, end) => [...text].slice(start, end).join("");

// `text` as nodes, with each stretch in a <mark> of the classes of the marks that cover it.
export function marked(text, marks) {
  const characters = [...text];
  const cuts = [...new Set([0, ...marks.flatMap((mark) => mark.span), characters.length])].sort((a, b) => a - b);
  return cuts.flatMap((start, index) => {
    const end = cuts[index + 1] ?? start;
    const classes = (fits) => marks.filter(({ span }) => fits(...span)).map((mark) => mark.className).join(" ");
    const gap = classes((first, last) => first === start && last === start);
    const over = classes((first, last) => first <= start && start < last);
    const words = characters.slice(start, end).join("");
    return [gap && element("mark", { className: `gap ${gap}` }), over ? element("mark", { className: over }, words) : words];
  });
}

// While an IME composes, the text is not yet what its writer means.
export function onTyped(field, action) {
  field.addEventListener("input", (event) => event.isComposing || action());
  field.addEventListener("compositionend", action);
}

export function onPointed(target, enter, leave) {
  for (const name of ["mouseenter", "focusin"]) target.addEventListener(name, enter);
  for (const name of ["mouseleave", "focusout"]) target.addEventListener(name, leave);
  return target;
}

export function notify(...lines) {
  $("notice").hidden = !lines.length;
  $("notice").querySelector("p").textContent = lines.join("\n");
}
