
// Picking, among a rated word's neighbours, those that may inherit its values.
const boxes = () => [...$("options").querySelectorAll("input")];

function moveFocus(step) {
  const all = boxes();
  all.at((all.indexOf(document.activeElement) + step) % all.length).focus();
}

function optionRow(option, onchange) {
  const row = element("label", "");
  const facts = `${Math.round(option.similarity * 100)}% · with ${option.nouns.join(", ")}`;
  const box = Object.assign(document.createElement("input"), { type: "checkbox", value: option.word, onchange });
  row.title = option.gloss;
  row.append(box, element("bdi", option.word), element("span", [facts, option.gloss].filter(Boolean).join(" · "), "quiet"));
  return row;
}

run({
  columns: ["parent", "word", "pos", "pick"],

  isDone: (answer) => answer.picks !== undefined,

  rows: (item, { picks = [] }) =>
    item.options.map(({ word }) => [item.word, word, "adj", picks.includes(word) ? "x" : ""]),

  // To go on without a tick is an answer too: none of these.
  leave: (session) => session.record({ picks: session.answer.picks ?? [] }),

  prepare() {
    $("options").hidden = false;
    $("keys").textContent = "↑ and ↓ choose a word · Space ticks it";
    $("task").textContent =
      "Tick the words that carry the same feeling as this one. Leave opposites and unrelated words unticked.";
    return { arrowdown: () => moveFocus(1), arrowup: () => moveFocus(-1) };
  },

  showItem(session) {
    const { polarity, gloss, options } = session.item;
    const record = () => session.record({ picks: boxes().filter((box) => box.checked).map((box) => box.value) });
    $("about").textContent = `rated ${polarity > 0 ? "+" : ""}${polarity.toFixed(2)}`;
    $("glosses").replaceChildren(element("li", gloss));
    $("options").replaceChildren(...options.map((option) => optionRow(option, record)));
    boxes()[0].focus({ preventScroll: true });
    scrollTo(0, 0);
  },

  showAnswer({ answer: { picks = [] } }) {
    for (const box of boxes()) box.checked = picks.includes(box.value);
  },
});
