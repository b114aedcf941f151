// The page's handle on a worker.
import { type Remote, wrap } from "comlink";
import type { Api, Session } from "./worker";

let compiled: WebAssembly.Module;

export async function loadEngine(): Promise<void> {
  const response = await fetch("engine.wasm");
  if (!response.ok) throw new Error(`engine.wasm: ${response.status} ${response.statusText}`);
  // Not compileStreaming, which fails on a host that does not know the file's type.
  compiled = await WebAssembly.compile(await response.arrayBuffer());
}

export class Engine {
  readonly #worker = new Worker("worker.js");
  readonly #remote: Remote<Api> = wrap(this.#worker);
  readonly #waiting = new Set<(error: Error) => void>();

  constructor() {
    this.#worker.onerror = () => this.#reject(new Error("the worker could not run"));
    void this.#remote.start(compiled);
  }

  call<Method extends keyof Session>(method: Method, ...parameters: Parameters<Session[Method]>) {
    return new Promise<ReturnType<Session[Method]>>((resolve, reject) => {
      this.#waiting.add(reject);
      (this.#remote.call(method, parameters) as Promise<ReturnType<Session[Method]>>)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** Ends the worker at once. Calls in progress fail with an AbortError. */
  stop(): void {
    this.#worker.terminate();
    this.#reject(new DOMException("stopped", "AbortError"));
  }

  #reject(error: Error): void {
    for (const reject of this.#waiting) reject(error);
  }
}

/** Gives a long job a worker of its own, so that nothing waits behind it. */
export async function withEngine<T>(job: (engine: Engine) => Promise<T>): Promise<T> {
  const engine = new Engine();
  try {
    return await job(engine);
  } finally {
    engine.stop();
  }
}
