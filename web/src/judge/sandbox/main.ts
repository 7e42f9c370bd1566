// The sandbox's worker. It runs one order at a time.
import type { FromSandbox, Order, Ran, ToSandbox } from "../protocol";
import { runScript } from "./node";
import { Output } from "./output";
import { loadPython } from "./python";
import { runBinary } from "./wasi";

let python: Promise<(order: Order) => Ran> | undefined;

function serve(port: MessagePort): void {
  const send = (message: FromSandbox): void => port.postMessage(message);
  const carryOut = async (order: Order): Promise<Ran> => {
    const onStart = (): void => send({ kind: "started" });
    const output = new Output(order, (bytes) => send({ kind: "printed", bytes }));
    if (order.binary) return runBinary(order, order.binary, output, onStart);
    const runPython = await python;
    onStart();
    return runPython ? runPython(order) : runScript(order, output);
  };
  port.onmessage = ({ data }: MessageEvent<ToSandbox>) => {
    if ("python" in data) python = loadPython(data.python);
    else {
      carryOut(data).then(
        (ran) => send({ kind: "ended", ran }),
        (error) => send({ kind: "broken", why: String(error).slice(0, 300) }),
      );
    }
  };
}

self.addEventListener("message", ({ ports }) => ports[0] && serve(ports[0]), { once: true });
