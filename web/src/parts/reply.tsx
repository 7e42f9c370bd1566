// Waiting for a worker, and saying why it refused.
import { useEffect, useState } from "preact/hooks";
import { language } from "../words";

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Asks again when `keys` or the language change. The last value stays until the next arrives. */
export function useReply<T>(ask: () => Promise<T>, keys: unknown[]): { value?: T; error?: string } {
  const [reply, setReply] = useState<{ value?: T; error?: string }>({});
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setReply({ value }),
      (error) => isWanted && setReply({ error: messageOf(error) }),
    );
    return () => void (isWanted = false);
  }, [language(), JSON.stringify(keys)]);
  return reply;
}

export function Trouble({ error }: { error: string | undefined }) {
  return error ? (
    <p class="notice" role="alert">
      {error}
    </p>
  ) : null;
}
