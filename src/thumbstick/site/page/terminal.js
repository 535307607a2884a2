// What the game prints and asks. The browser's console gets all of it.
const terminal = (() => {
  const MOST_KEPT = 4000; // characters
  const MOST_LINES = 20; // in a question, since a browser cuts a longer one
  const MOST_REFUSALS = 3;
  let printed = "", sinceAnswer = "", refusals = 0;

  function add(text) {
    printed = (printed + text).slice(-MOST_KEPT);
    sinceAnswer = (sinceAnswer + text).slice(-MOST_KEPT);
  }
  const withoutColours = (text) => text.replace(/\x1b\[[\d;]*[A-Za-z]/g, "").trim();
  const lastLines = (count, text = printed) => withoutColours(text).split("\n").slice(-count).join("\n");

  function stream(log) {
    const decoder = new TextDecoder();
    let line = "";
    return {
      write(bytes) {
        const text = decoder.decode(bytes, { stream: true });
        const lines = (line + text).split("\n");
        line = lines.pop();
        for (const each of lines) log(each);
        add(text);
        return bytes.length;
      },
    };
  }

  // Only `prompt` can block in every browser. Cancel gives an empty line. Where dialogs are
  // forbidden each is cancelled at once, so the input ends before the game can ask for ever.
  function ask() {
    const answer = prompt(lastLines(MOST_LINES, sinceAnswer));
    refusals = answer === null ? refusals + 1 : 0;
    add((answer ?? "") + "\n");
    sinceAnswer = "";
    return refusals > MOST_REFUSALS ? null : (answer ?? "") + "\n";
  }

  return {
    printed: () => withoutColours(printed),
    lastLines,
    connect(python) {
      python.setStdout(stream(console.log));
      python.setStderr(stream(console.warn));
      python.setStdin({ stdin: ask });
    },
  };
})();
