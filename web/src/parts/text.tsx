// Text from the WebAssembly. It is only ever put in as text.

/** What stands between backticks is code. */
export function Prose({ text }: { text: string }) {
  return (
    <p class="prose">
      {text.split("`").map((piece, nth) => (nth % 2 ? <code>{piece}</code> : piece))}
    </p>
  );
}

export function Block({ label, text }: { label: string; text: string }) {
  return (
    <figure class="block">
      <figcaption>{label}</figcaption>
      <pre tabIndex={0}>{text.trimEnd() || " "}</pre>
    </figure>
  );
}

/** A lesson or a replay. Its scripts run with no origin, apart from ours. */
export function Framed({ title, page }: { title: string; page: string }) {
  // A new frame each time, since a frame's own navigation would enter the history.
  return <iframe key={page} class="framed" title={title} sandbox="allow-scripts" srcdoc={page} />;
}
