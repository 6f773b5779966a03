// A rater's answers: in the browser's storage, and in the file that they save and load.
"use strict";

const sheet = JSON.parse(document.getElementById("sheet").textContent);
const CLEARED = "cleared"; // in a file, in the place of an answer that was taken back, so that an import withdraws it
const folded = (text) => text.normalize().toLowerCase();

const memory = {
  works: true,
  get(key) {
    try {
      return JSON.parse(localStorage.getItem(key));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
      this.works = true;
    } catch {
      this.works = false;
    }
  },
};

// Answers are kept by question, not by sheet, so that a sheet which is made again still has them.
class Answers {
  constructor(form, rater) {
    Object.assign(this, { form, rater, unsaved: false });
    this.key = `lexgraph ${sheet.task} ${sheet.lang} ${folded(rater)}`;
    this.recall();
  }

  recall() { this.byQuestion = new Map(memory.get(this.key) ?? []); }
  to(item) { return this.byQuestion.get(this.form.question(item)) ?? {}; }
  wasTouched(item) { return this.byQuestion.has(this.form.question(item)); }
  isOpen(item) { return !this.form.isDone(item, this.to(item)); }
  get open() { return sheet.items.filter((item) => this.isOpen(item)).length; }

  set(pairs) {
    if (memory.works && memory.get(this.key)) this.recall(); // another tab may have answered meanwhile
    for (const [item, answer] of pairs) this.byQuestion.set(this.form.question(item), answer);
    memory.set(this.key, [...this.byQuestion]);
    this.unsaved = true;
  }

  // Returns the file's name.
  save() {
    const whose = [this.rater, sheet.lang, sheet.id];
    const rows = sheet.items.flatMap((item) => this.form.rows(item, this.to(item), this.wasTouched(item) ? CLEARED : ""));
    const table = [["rater", "lang", "sheet", ...this.form.columns], ...rows.map((row) => [...whose, ...row])];
    const text = "\ufeff" + table.map((row) => row.map(cell).join(",") + "\n").join("");
    const href = URL.createObjectURL(new Blob([text], { type: "text/csv;charset=utf-8" }));
    const name = `${sheet.id}-${this.rater.replace(/[^\p{L}\p{M}\p{N}-]+/gu, "-")}.csv`;
    Object.assign(document.createElement("a"), { href, download: name }).click();
    this.unsaved = false;
    return name;
  }
}

// As files/outputs.py does: an apostrophe keeps a spreadsheet from running a cell as a formula.
const FORMULA = /^'*[=+\-@\t\r]/;

function cell(value) {
  if (typeof value === "number") return String(value);
  const text = value ?? "";
  return `"${(FORMULA.test(text) ? "'" + text : text).replaceAll('"', '""')}"`;
}

function uncell(text) {
  const bare = text.startsWith('"') ? text.slice(1, -1).replaceAll('""', '"') : text;
  return (FORMULA.test(bare) ? bare.replace(/^'/, "") : bare).trim();
}

// The rows of a saved file, by column name. A spreadsheet may have saved it again with another separator.
function rowsIn(text) {
  const header = /^"?rater"?([,;\t])/im.exec(text);
  if (!header) throw new Error("It is not a file that “Save answers” wrote.");
  const separator = header[1];
  const cells = new RegExp(`((?:"[^"]*")+|[^"${separator}\\r\\n]*)(${separator}|\\r\\n|\\r|\\n|$)`, "y");
  const table = [[]];
  for (cells.lastIndex = header.index; cells.lastIndex < text.length; ) {
    const found = cells.exec(text);
    if (!found) throw new Error(`Row ${table.length} is broken off or has a stray quotation mark.`);
    table.at(-1).push(uncell(found[1]));
    if (found[2] !== separator) table.push([]);
  }
  const [names, ...rows] = table.filter((row) => row.some(Boolean));
  return rows.map((row) => Object.fromEntries(names.map((name, at) => [name.toLowerCase(), row[at] ?? ""])));
}

// Whose a saved file is, its answers to this sheet as [item, answer], and how many it has to other questions.
async function readSaved(form, file) {
  if (file.size > 100e6) throw new Error("It is over 100 MB, too large for a file of answers.");
  const text = await file.text();
  const rows = rowsIn(text);
  if (text.includes("\ufffd") && !JSON.stringify(sheet).includes("\ufffd")) {
    throw new Error("Its accents cannot be read. Save it again as “CSV UTF-8”.");
  }
  const isOurs = (row) =>
    form.columns.every((name) => name in row) && row.lang === sheet.lang && row.sheet?.startsWith(sheet.task);
  if (!rows.length || !rows.every(isOurs)) throw new Error("It belongs to another kind of sheet or another language.");
  if (!rows[0].rater || rows.some((row) => row.rater !== rows[0].rater)) throw new Error("It must name one rater.");
  const given = form.answersIn(rows);
  const pairs = sheet.items.map((item) => [item, given.get(form.question(item))]).filter(([, answer]) => answer);
  return { rater: rows[0].rater, pairs, others: given.size - pairs.length };
}
