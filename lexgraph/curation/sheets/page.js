// What every sheet does: order, progress, keys and saving. rating.js or picking.js follows, and calls `run`.
"use strict";

const $ = (id) => document.getElementById(id);
const sheet = JSON.parse($("sheet").textContent);

// A sheet's text only ever enters the page through textContent.
function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function notify(message) {
  $("notice").textContent = message;
  $("notice").hidden = !message;
}

const memory = {
  works: true,
  key: (name) => `lexgraph ${sheet.id} ${name}`,
  get(name) {
    try {
      return JSON.parse(localStorage.getItem(this.key(name)));
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      localStorage.setItem(this.key(name), JSON.stringify(value));
      this.works = true;
    } catch {
      this.works = false;
    }
  },
};

// The same name always gives the same order (Fisher and Yates, on a generator seeded by FNV-1a).
function shuffled(length, name) {
  let state = 2166136261;
  for (const letter of name) state = Math.imul(state ^ letter.codePointAt(0), 16777619);
  const order = Array.from({ length }, (_, index) => index);
  for (let last = length - 1; last > 0; last--) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b) >>> 0;
    const other = Math.floor((mixed / 2 ** 32) * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

// As files/writing.py does: an apostrophe keeps a spreadsheet from running a cell as a formula.
function cell(value) {
  if (typeof value === "number") return String(value);
  const text = value ?? "";
  return `"${(/^'*[=+\-@\t\r]/.test(text) ? "'" + text : text).replaceAll('"', '""')}"`;
}

function download(rows, name) {
  const text = "\ufeff" + rows.map((row) => row.map(cell).join(",") + "\n").join("");
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

class Session {
  // `form` is the part that differs between rating and picking.
  constructor(form, rater) {
    Object.assign(this, { form, rater, name: `answers ${rater.toLowerCase()}`, unsaved: false });
    this.order = shuffled(sheet.items.length, rater.toLowerCase());
    this.load();
  }

  load() {
    ({ at: this.at, answers: this.answers } = memory.get(this.name) ?? { at: 0, answers: {} });
  }

  get item() { return sheet.items[this.order[this.at]]; }
  get answer() { return this.answers[this.order[this.at]] ?? {}; }
  isDone(index) { return this.form.isDone(this.answers[index] ?? {}); }

  record(answer) {
    this.answers[this.order[this.at]] = answer;
    this.unsaved = true;
    this.keep();
    this.showAnswer();
  }

  keep() {
    memory.set(this.name, { at: this.at, answers: this.answers });
  }

  goTo(at) {
    this.at = Math.max(at, 0);
    this.keep();
    this.show();
  }

  next() {
    this.form.leave?.(this);
    if (this.at + 1 < this.order.length) return this.goTo(this.at + 1);
    const skipped = this.order.findIndex((index) => !this.isDone(index));
    if (skipped < 0) return $("save").focus();
    this.goTo(skipped);
    notify("That was the last one. This is the first that has no answer yet.");
  }

  show() {
    $("position").textContent = `${this.at + 1} of ${this.order.length}`;
    $("word").textContent = this.item.word;
    $("back").disabled = this.at === 0;
    this.form.showItem(this);
    this.showAnswer();
  }

  showAnswer() {
    const total = this.order.length;
    const done = this.order.filter((index) => this.isDone(index)).length;
    Object.assign($("bar"), { max: total, value: done });
    $("count").textContent = `${done} of ${total} answered`;
    if (!memory.works) notify("This browser keeps nothing, so save your answers before you close or reload.");
    else notify(done === total ? "All answered. Save your answers, and send that file back." : "");
    this.form.showAnswer(this);
  }

  save() {
    const rows = sheet.items.flatMap((item, index) => this.form.rows(item, this.answers[index] ?? {}));
    const name = `${sheet.id}-${this.rater.replace(/[^\p{L}\p{N}-]+/gu, "-")}.csv`;
    const whose = [this.rater, sheet.lang, sheet.id];
    download([["rater", "lang", "sheet", ...this.form.columns], ...rows.map((row) => [...whose, ...row])], name);
    this.unsaved = false;
    notify(`Saved as ${name}, among your downloads. Send that file back.`);
  }
}

function begin(form, rater) {
  const session = new Session(form, rater);
  const actions = { next: () => session.next(), back: () => session.goTo(session.at - 1), save: () => session.save() };
  const keys = { enter: actions.next, backspace: actions.back, s: actions.save, ...form.prepare(session) };
  for (const [id, action] of Object.entries(actions)) $(id).onclick = action;
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isControlsOwn =
      (key === "enter" && event.target.matches("button")) ||
      (key.startsWith("arrow") && event.target.matches("[type=range]"));
    if (event.ctrlKey || event.metaKey || event.altKey || isControlsOwn || !Object.hasOwn(keys, key)) return;
    event.preventDefault();
    keys[key]();
  });
  // After a click with the mouse, Enter and the arrows must again work on the sheet, not on that control.
  document.addEventListener("click", (event) => event.detail && event.target.closest("button, [type=range]")?.blur());
  // Another tab with this sheet must not write older answers over this one's.
  addEventListener("storage", (event) => {
    if (event.key !== memory.key(session.name)) return;
    session.load();
    session.show();
  });
  addEventListener("beforeunload", (event) => session.unsaved && !memory.works && event.preventDefault());
  $("rater").textContent = rater;
  $("not-me").hidden = Boolean(sheet.rater);
  $("not-me").onclick = () => {
    memory.set("rater", null);
    location.reload();
  };
  for (const id of ["word", "sentence", "synonyms"]) $(id).lang = sheet.lang;
  $("welcome").hidden = true;
  $("work").hidden = false;
  session.keep();
  session.show();
}

function run(form) {
  const rater = sheet.rater || memory.get("rater");
  if (rater) return begin(form, rater);
  $("welcome").hidden = false;
  $("name").focus();
  $("welcome").onsubmit = (event) => {
    event.preventDefault();
    const name = $("name").value.trim();
    memory.set("rater", name);
    $("name").blur();
    begin(form, name);
  };
}
