
// One rater's way through the sheet. rating.js or picking.js gives the `form`, the part in which they differ.
const $ = (id) => document.getElementById(id);
const CONFLICTS_NAMED = 6;
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

// A sheet's text only ever enters the page through textContent.
function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function notify(message) {
  $("notice").textContent = message;
  $("notice").hidden = !message;
}

// The same name always gives the same order (Fisher and Yates, on a generator seeded by FNV-1a).
function shuffled(items, name) {
  let state = 2166136261;
  for (const letter of name) state = Math.imul(state ^ letter.codePointAt(0), 16777619);
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b) >>> 0;
    const other = Math.floor((mixed / 2 ** 32) * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

class Session {
  constructor(form, rater) {
    Object.assign(this, { form, answers: new Answers(form, rater), history: [], met: new Set() });
    this.items = shuffled(sheet.items, folded(rater));
    this.placeKey = `lexgraph ${sheet.id} place ${folded(rater)}`;
    this.at = memory.get(this.placeKey) ?? Math.max(this.firstOpen, 0);
  }

  get item() { return this.items[this.at]; }
  get answer() { return this.answers.to(this.item); }
  get firstOpen() { return this.items.findIndex((item) => this.answers.isOpen(item)); }

  // What `continues` a change, as a drag does, is undone together with it.
  record(answer, continues = false) {
    if (!continues) this.history.push([[this.item, this.answer]]);
    this.answers.set([[this.item, answer]]);
    this.showAnswer();
  }

  undo() {
    if (!this.history.length) return;
    const before = this.history.pop();
    const at = this.items.indexOf(before[0][0]);
    this.answers.set(before);
    if (at === this.at) this.showAnswer();
    else this.goTo(at);
    if (before.length > 1) notify(`Put back ${before.length} answers as they were before the file was loaded.`);
  }

  goTo(at) {
    this.at = Math.max(at, 0);
    memory.set(this.placeKey, this.at);
    this.met.add(this.item);
    $("position").textContent = `${this.at + 1} of ${this.items.length}`;
    $("word").textContent = this.item.word;
    $("back").disabled = this.at === 0;
    this.form.showItem(this);
    this.showAnswer();
    scrollTo(0, 0);
  }

  // Answers from a file or an earlier visit are passed over, so that a quick key does not overwrite them.
  goOn() {
    const left = this.item;
    const next = this.items.findIndex((item, at) => at > this.at && (this.met.has(item) || this.answers.isOpen(item)));
    if (next >= 0) {
      this.goTo(next);
      if (this.answers.isOpen(left)) notify(`You skipped “${left.word}”. It stays open.`);
    } else if (this.firstOpen >= 0) {
      this.goTo(this.firstOpen);
      notify("That was the last one. This is the first that is still open.");
    } else this.showAnswer();
  }

  showAnswer() {
    const total = this.items.length;
    const done = total - this.answers.open;
    Object.assign($("bar"), { max: total, value: done });
    $("count").textContent = `${done} of ${total} answered`;
    $("values").textContent = this.form.describe(this.item, this.answer) || "no answer yet";
    $("undo").disabled = !this.history.length;
    if (!memory.works) notify("This browser keeps nothing, so save your answers before you close or reload.");
    else notify(done === total ? "All answered. Save your answers, and send that file back." : "");
    this.form.showAnswer(this);
  }

  save() {
    const [name, open] = [this.answers.save(), this.answers.open];
    const rest = `${counted(open, "question")} ${open === 1 ? "is" : "are"} still open.`;
    notify(`Saved as ${name}, among your downloads. ${open ? rest : "None is open, so send that file back."}`);
  }

  // A file fills what is open. Where it differs from an answer given here, either may be the newer one.
  take({ rater, pairs, others }) {
    const { form, answers } = this;
    if (folded(rater) !== folded(answers.rater)) throw new Error(`It holds the answers of ${rater}, not yours.`);
    const agrees = ([item, answer]) =>
      !form.describe(item, answers.to(item)) || String(form.rows(item, answer)) === String(form.rows(item, answers.to(item)));
    const differing = pairs.filter((pair) => !agrees(pair));
    const takesAll = !differing.length || confirm(this.conflictBetween(differing));
    const taken = takesAll ? pairs : pairs.filter(agrees);
    if (takesAll && differing.length) this.history.push(differing.map(([item]) => [item, answers.to(item)]));
    else this.history = [];
    answers.set(taken);
    this.met.clear();
    this.goTo(Math.max(this.firstOpen, 0));
    notify(`Loaded ${counted(taken.filter(([item, answer]) => form.describe(item, answer)).length, "answer")}.` + (others ? ` Left out ${others} that this sheet does not ask for.` : ""));
  }

  conflictBetween(differing) {
    const said = (item, answer) => this.form.inFull(item, answer) || "no answer";
    const lines = differing.slice(0, CONFLICTS_NAMED).map(([item, answer]) =>
      `“${item.word}”: ${said(item, this.answers.to(item))} here, ${said(item, answer)} in the file`);
    if (differing.length > CONFLICTS_NAMED) lines.push(`and ${differing.length - CONFLICTS_NAMED} more`);
    const choice = "OK takes the file's, and Undo brings these back. Cancel keeps those that are here.";
    return [`The file differs from this browser in ${counted(differing.length, "answer")}.`, ...lines, choice].join("\n");
  }
}
