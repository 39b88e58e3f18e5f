// A worker of the pool. It keeps no state: it calls one binding for each message.

import * as full from "../generated/full.js";

export type Request = WebAssembly.Module | { job: string; args: unknown[] };
export type Reply = { result: unknown } | { error: string; broken: boolean };

self.onmessage = ({ data }: MessageEvent<Request>): void => {
  if (data instanceof WebAssembly.Module) {
    full.initSync({ module: data });
    return;
  }
  try {
    const result: unknown = Reflect.apply(Reflect.get(full, data.job), undefined, data.args);
    self.postMessage({ result } satisfies Reply, { transfer: result instanceof Uint8Array ? [result.buffer] : [] });
  } catch (error) {
    const broken = error instanceof WebAssembly.RuntimeError;
    self.postMessage({ error: (error as Error).message, broken } satisfies Reply);
  }
};
