import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PROVIDERS } from "../../src/providers/descriptors.ts";
import { hasSiteAccess } from "../browser.ts";
import { useProfile } from "../profile.ts";
import { useRecording } from "../recording/use-recording.ts";
import { draftOf, keepDrafts } from "../ui/drafts.ts";
import { useWatched } from "../ui/hooks.ts";
import { lazy } from "../ui/lazy.tsx";
import { SiteAccess } from "./site-access.tsx";
import { TaskBox, type TaskBoxProps } from "./task-box.tsx";
import { TRIAL } from "./trial-state.ts";

const Welcome = lazy(async () => (await import("./welcome.tsx")).Welcome);
const RecordingView = lazy(async () => (await import("../recording/recording-view.tsx")).RecordingView);
const Trial = lazy(async () => (await import("./trial.tsx")).Trial);

/** The next thing needed to start a task: a provider, which is then tested, access to sites, or the task itself. */
export function Start(props: TaskBoxProps): VNode {
  const { settings, keys } = useProfile();
  const { value: access } = useWatched(hasSiteAccess);
  const recording = useRecording();
  const [granted, setGranted] = useState(false);
  const { provider, connections } = settings;
  const [changing, setChanging] = useState(false);
  const [passed, setPassed] = useState(false);
  const connected = PROVIDERS[provider].needsKey ? keys.includes(provider) : !!connections[provider];

  function beginTrial(): void {
    keepDrafts({ [TRIAL]: "due" });
    setChanging(false);
    setPassed(false);
  }

  if (recording) return <RecordingView recording={recording} />;
  if (!connected || changing) return <Welcome tab={props.tab} onSaved={beginTrial} />;
  return (
    <>
      {(passed || draftOf(TRIAL)) && <Trial onPassed={() => setPassed(true)} onChange={() => setChanging(true)} />}
      {access === false && !granted ? <SiteAccess onAnswer={setGranted} /> : <TaskBox {...props} />}
    </>
  );
}
