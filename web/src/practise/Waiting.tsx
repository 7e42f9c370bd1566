import type { Download } from "../judge/runtimes";
import { say } from "../words";

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

export function Waiting({ download }: { download: Download | undefined }) {
  if (!download) {
    return (
      <label class="waiting">
        <progress />
        {say("Working…", "실행하는 중…")}
      </label>
    );
  }
  const name =
    download.runtime === "python" ? "Python" : say("the C and C++ compiler", "C/C++ 컴파일러");
  const share = `${megabytes(download.done)} / ${megabytes(download.total)} MB`;
  return (
    <label class="waiting" aria-live="off">
      <progress value={download.done} max={download.total} />
      {say(`Fetching ${name}, once: ${share}`, `${name} 받는 중 (처음 한 번만): ${share}`)}
    </label>
  );
}
