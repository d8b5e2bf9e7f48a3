import { Bytes, clear, Shorts } from "../arrays";
import { CONSTRAINTS } from "../shared/geometry";

/** What a net needs to know of a nested step's proof. */
@unmanaged
export class Trace {
  /** Equal for equal proofs. */
  identity: i32 = 0;
  /** The constraints whose last member the proof takes to be true, each once. */
  truths: Shorts = Shorts.of(CONSTRAINTS);
  truthCount: i32 = 0;
  private isListed: Bytes = Bytes.of(CONSTRAINTS);

  start(identity: i32): void {
    this.identity = identity;
    this.truthCount = 0;
    clear(this.isListed.at(0), CONSTRAINTS);
  }

  addTruth(constraint: i32): void {
    this.truths[this.truthCount] = constraint;
    this.truthCount += 1 - this.isListed[constraint];
    this.isListed[constraint] = 1;
  }
}
