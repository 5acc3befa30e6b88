// Injected into each document of a tab that is recorded, after the main script.
import { shared } from "../shared/modules.ts";
import { Recorder } from "./recorder.ts";

// A copy that arrives just after a navigation finds no main script to join, and a later one takes its place.
const world = globalThis as { tabhandRecorder?: Recorder };
if (shared && world.tabhandRecorder?.signal.aborted !== false) world.tabhandRecorder = new Recorder();
