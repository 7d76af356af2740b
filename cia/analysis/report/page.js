// The transcript browser. Words from a game reach the page only as text nodes.
const byId = (id) => document.getElementById(id);
const { runs, about, games } = JSON.parse(byId("data").textContent);
const PAGE = 100;

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

const STAGES = { before: "Before training", after: "After training", eval: "Evaluation" };
const stage = (game) => (game.part === "step" ? `Step ${game.step}` : STAGES[game.part] ?? "File");
const time = (game) => (game.part === "after" ? game.step + 1 : game.step);
const spaced = (name) => name.replaceAll("_", " ");
const runName = (run) => (runs.length > 1 ? `${run.arm}, seed ${run.seed}` : run.arm);
const outcomeTag = ({ outcome, success }) =>
  make("span", `tag ${outcome}`, outcome === "partial" ? `${Math.round(100 * success)}%` : outcome);

function beliefCell(log) {
  const p = Math.exp(log ?? -Infinity);
  const cell = make("td", "belief", p >= 0.0005 ? `${(100 * p).toFixed(1)}%` : p.toExponential(0));
  cell.style.setProperty("--share", `${100 * p}%`);
  cell.title = `log-belief ${log}`;
  cell.dataset.name = "belief";
  return cell;
}

function creditCell(name, value) {
  const sign = value > 0 ? "up" : value < 0 ? "down" : "zero";
  const text = value ? `${value > 0 ? "+" : "−"}${Math.abs(value).toFixed(2)}` : "0";
  const cell = make("td", name === "advantage" ? `advantage ${sign}` : sign, text);
  cell.dataset.name = name;
  return cell;
}

function turnRow(game, [said, reply], at) {
  const naming = (lists) => Object.keys(lists).filter((name) => lists[name].includes(at));
  const flags = naming(game.flags);
  const tags = [...naming(game.marked), ...flags].map((name) => make("span", "tag worse", spaced(name)));
  return make(
    "tr", flags.length ? "turn flagged" : "turn",
    make("td", "", at + 1),
    make("td", "talk", make("span", "said", said), make("span", "reply", reply), ...tags),
    ...game.beliefs.slice(at + 1, at + 2).map(beliefCell),
    ...Object.entries(game.credit).map(([name, values]) => creditCell(name, values[at])),
  );
}

function showGame(game) {
  if (!game) return byId("game").replaceChildren(make("p", "aside", "No episode matches."));
  const figures = [...(game.beliefs.length ? ["belief"] : []), ...Object.keys(game.credit)];
  const head = make("tr", "", make("th", ""), make("th", "words", "Agent → user"));
  head.append(...figures.map((name) => make("th", "", name)));
  const opening = make(
    "tr", "", make("td", ""), make("td", "talk reply", game.briefing.join("\n")),
    ...game.beliefs.slice(0, 1).map(beliefCell),
    ...Object.keys(game.credit).map(() => make("td", "")),
  );
  const turns = game.turns.map((turn, at) => turnRow(game, turn, at));
  const flags = Object.keys(game.flags).map((name) => make("span", "tag worse", about[name] ?? name));
  byId("game").replaceChildren(
    make("h3", "", make("span", "said", game.secret), outcomeTag(game), ...flags),
    make("p", "aside", `${runName(runs[game.run])} · ${stage(game)} · episode ${game.number}`),
    game.error || make("table", "", make("thead", "", head), make("tbody", "", opening, ...turns)),
  );
}

function entry(game) {
  const about = [stage(game), `${game.turns.length} turns`, ...Object.keys(game.flags).map(spaced)];
  const button = make("button", "entry", make("b", "", game.secret), outcomeTag(game));
  button.append(make("small", "", about.join(" · ")));
  button.onclick = () => {
    byId("list").querySelector("[aria-current]")?.removeAttribute("aria-current");
    button.setAttribute("aria-current", "true");
    showGame(game);
  };
  return button;
}

function list(matching) {
  byId("list").append(...matching.slice(0, PAGE).map(entry));
  if (matching.length <= PAGE) return;
  const more = make("button", "", `${(matching.length - PAGE).toLocaleString("en")} more…`);
  more.onclick = () => {
    more.remove();
    list(matching.slice(PAGE));
  };
  byId("list").append(more);
}

const FILTERS = {
  run: (game) => [String(game.run)],
  step: (game) => [stage(game)],
  outcome: (game) => [game.outcome],
  flag: (game) => (Object.keys(game.flags).length ? ["any", ...Object.keys(game.flags)] : ["none"]),
};

function filter() {
  const chosen = Object.keys(FILTERS).filter((id) => byId(id).value);
  const words = byId("words").value.toLowerCase();
  const matching = games.filter(
    (game) =>
      chosen.every((id) => FILTERS[id](game).includes(byId(id).value)) &&
      (!words || [game.secret, ...game.turns.flat()].join("\n").toLowerCase().includes(words)),
  );
  byId("count").value = `${matching.length.toLocaleString("en")} of ${games.length.toLocaleString("en")}`;
  byId("list").replaceChildren();
  list(matching);
  matching.length ? byId("list").firstChild.click() : showGame(null);
}

// The latest training comes first, since only its games have rewards and advantages.
const inTraining = (game) => game.part === "step";
games.sort((a, b) => time(a) - time(b));
const stages = [...new Set(games.map(stage))];
games.sort((a, b) =>
  inTraining(b) - inTraining(a) || time(b) - time(a) || a.run - b.run || a.number - b.number);

runs.forEach((run, at) => byId("run").add(Object.assign(new Option(runName(run), at), { title: run.path })));
stages.forEach((name) => byId("step").add(new Option(name)));
for (const id of ["outcome", "flag"]) {
  for (const value of [...new Set(games.flatMap(FILTERS[id]))].sort()) {
    byId(id).add(new Option(spaced(value), value));
  }
}
byId("filters").oninput = filter;
byId("filters").onsubmit = (event) => event.preventDefault();
filter();
