import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { provideSoundServer } from "../../scripts/provide-browser.ts";
import { until } from "./until.ts";

const RATE = 48_000;
const WINDOW_BYTES = (RATE / 4) * 2;

/** A sound server with no hardware, which the browsers started after it play to, and a test can listen to. */
export class Loudspeaker {
  readonly #folder = mkdtempSync(join(tmpdir(), "tabhand-sound-"));
  readonly #processes: ChildProcess[] = [];
  #latest = Buffer.alloc(WINDOW_BYTES);

  static async start(): Promise<Loudspeaker> {
    provideSoundServer();
    const speaker = new Loudspeaker();
    const socket = join(speaker.#folder, "socket");
    speaker.#spawn("pulseaudio", [
      ...["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"],
      `--load=module-null-sink sink_name=speaker rate=${RATE}`,
      `--load=module-native-protocol-unix auth-anonymous=1 socket=${socket}`,
    ]);
    await until(() => existsSync(socket), "the sound server");
    process.env.PULSE_SERVER = `unix:${socket}`;
    const format = ["--format=s16le", "--channels=1", `--rate=${RATE}`, "--latency-msec=50"];
    speaker.#spawn("parec", ["--device=speaker.monitor", ...format]).stdout?.on("data", (chunk) => {
      speaker.#latest = Buffer.concat([speaker.#latest, chunk]).subarray(-WINDOW_BYTES);
    });
    return speaker;
  }

  /** The pitch of the last quarter of a second, in hertz. Silence has 0. */
  get pitch(): number {
    return pitchOf(new Int16Array(new Uint8Array(this.#latest).buffer), RATE);
  }

  async close(): Promise<void> {
    delete process.env.PULSE_SERVER;
    for (const child of this.#processes.toReversed()) if (child.kill()) await once(child, "exit");
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #spawn(program: string, args: string[]): ChildProcess {
    const env = { ...process.env, HOME: this.#folder, XDG_RUNTIME_DIR: this.#folder };
    const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "ignore"] });
    this.#processes.push(child);
    return child;
  }
}

function pitchOf(samples: Int16Array, rate: number): number {
  const loud = samples.filter((sample) => Math.abs(sample) > 500);
  const rises = loud.filter((sample, at) => sample > 0 && (loud[at - 1] ?? 0) < 0).length;
  return (rises * rate) / samples.length;
}
