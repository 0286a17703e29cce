// The dialog for one probe: its change, and how to reproduce it.

// Both texts, with a mark round each part that is not in their longest common subsequence of words.
function marked(before, after) {
  const [one, other] = [before, after].map((side) => side.match(/\w+|\W/gu) ?? []);
  const common = Array.from({ length: one.length + 1 }, () => new Uint16Array(other.length + 1));
  for (let i = one.length - 1; i >= 0; i--) {
    for (let j = other.length - 1; j >= 0; j--) {
      common[i][j] = one[i] === other[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const sides = [[], []];
  const put = (side, word, differs) => {
    if (!differs) side.push(word);
    else if (side.at(-1) instanceof Element) side.at(-1).append(word);
    else side.push(make("mark", {}, word));
  };
  for (let i = 0, j = 0; i < one.length || j < other.length;) {
    if (one[i] === other[j]) {
      put(sides[0], one[i++], false);
      put(sides[1], other[j++], false);
    } else if (j === other.length || (i < one.length && common[i + 1][j] >= common[i][j + 1])) {
      put(sides[0], one[i++], true);
    } else {
      put(sides[1], other[j++], true);
    }
  }
  return sides;
}

function copyButton(label, content) {
  const button = make("button", { type: "button" }, label);
  button.addEventListener("click", async () => {
    const isCopied = await navigator.clipboard?.writeText(content).then(() => true, () => false);
    button.textContent = isCopied ? "Copied" : "Select the text to copy it";
  });
  return button;
}

function comparison(probe, step, releases) {
  const sides = marked(step.before, step.after);
  return [
    step.findings.map((finding) => explained(merged([finding], [probe]))),
    ["Before", "After"].map((name, side) => [
      make("h3", {}, `${name}, in ${titled(releases[side])}`),
      make("pre", { id: name.toLowerCase(), className: "value" }, sides[side]),
    ]),
  ];
}

function reproduction(probe, releases) {
  const script = `${probe.script.map(text).join(data.separator)}\n`;
  const own = probe.own ? " --probes DIR" : "";
  const id = `'${probe.id.replaceAll("'", "'\\''")}'`;
  const commands = [
    `lgprobe run ${[...new Set(releases.map((release) => release.target))].join(" ")} -k ${id} --no-cache${own}`,
    `lgprobe explain ${id} --script${own} > probe.py`,
  ];
  const download = { href: `data:text/x-python;charset=utf-8,${encodeURIComponent(script)}`, download: "probe.py" };
  const runs = releases.map((release) => release.run).join("\n");
  return [
    probe.script.length > 0 && [
      make("h3", {}, "Reproduce it with the library alone"),
      make("p", {}, "The script is the probe with the helpers that it calls, ready for a bug report."),
      make("p", { className: "actions" }, copyButton("Copy the script", script), make("a", download, "Save as probe.py")),
      folded(`Show the script (${count(script.split("\n").length - 1, "line")})`, codeBlock("script", script)),
      make("p", {}, prose(`Run it on each side${script.includes("PROBE_POSTGRES") ? ", with a server's DSN in `PROBE_POSTGRES`" : ""}:`)), codeBlock("runs", runs),
    ],
    make("h3", {}, "Reproduce it with lgprobe"),
    make("p", {}, prose("To install it, run `pip install .` in a clone of langgraph-probes, with Python 3.14 or later.")),
    codeBlock("commands", commands.join("\n")),
  ];
}

function wholeHistory(line, probe) {
  const changed = probe.states.filter(([, entry], at) => entry !== probe.states[at - 1]?.[1]);
  return changed.map(([column, entry]) => {
    const [seen, note] = entry === null ? [] : probe.entries[entry].map(text);
    return [
      make("h3", {}, `From ${titled(line.releases[column])}`),
      entry === null ? make("p", {}, "Not run.") : [make("p", {}, prose(note)), make("pre", { className: "value" }, seen)],
    ];
  });
}

function detail(line, probe, from, to) {
  const step = move(probe, from, to);
  const releases = [line.releases[from], line.releases[to]];
  const ranOnBoth = [from, to].every((column) => entryAt(probe, column) !== null);
  const pair = `${line.package} ${releases.map(titled).join(" and ")}`;
  return [
    make("h2", { id: "question" }, prose(probe.title)),
    step ? comparison(probe, step, releases) : make("p", {}, ranOnBoth ? `No change seen between ${pair}.` : `It did not run on both of ${pair}.`),
    Object.assign(folded("Whole observations, on every release", wholeHistory(line, probe)), { open: !step }),
    make("h3", {}, "The probe"), codeBlock("source", text(probe.source)),
    reproduction(probe, releases),
  ];
}
