import type { JSX } from "preact";
import { obstacle } from "../engine/client.ts";
import type { WorkerJobState } from "../engine/job.ts";
import { useWords } from "../host.ts";
import { Button } from "./buttons.tsx";

export interface WorkingProps {
  job: { state: { value: WorkerJobState<unknown> }; cancel: () => void };
  /** Default: “One moment…”. */
  label?: string;
  /** Set where leaving the screen, or another button, is the way to cancel. */
  bare?: boolean;
}

/** What a job has to say until it has a result: that it is at work, or that it broke down. */
export function Working({ job, bare, ...props }: WorkingProps): JSX.Element | null {
  const state = job.state.value;
  const { common } = useWords();
  const { label = common.loading } = props;
  if (state.status === "failed")
    return <Alert>{obstacle.value ? common.forbidden[obstacle.value] : common.failed}</Alert>;
  if (state.status !== "working") return null;
  return (
    <div class="working">
      <p role="status">{label}</p>
      <progress aria-label={label} {...(state.progress && { value: state.progress.done, max: state.progress.total })} />
      {!bare && <Button onClick={job.cancel}>{common.cancel}</Button>}
    </div>
  );
}

export function Alert({ children }: { children: string }): JSX.Element {
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}
