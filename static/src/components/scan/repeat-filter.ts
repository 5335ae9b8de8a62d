const GONE_AFTER_MS = 3000;
const GONE_AFTER_FRAMES = 5;

/** Tells a tag that has just come into view from one that is still being held up. */
export class RepeatFilter {
  private frame = 0;
  private readonly last = new Map<string, { at: number; frame: number }>();

  /** The codes in this frame that are new. Frames are counted too, so a phone that stalls does not scan a man twice. */
  fresh(codes: readonly string[], at: number): string[] {
    this.frame += 1;
    for (const [code, seen] of this.last) {
      if (at - seen.at > GONE_AFTER_MS && this.frame - seen.frame > GONE_AFTER_FRAMES) this.last.delete(code);
    }
    const fresh = [...new Set(codes)].filter((code) => !this.last.has(code));
    for (const code of codes) this.last.set(code, { at, frame: this.frame });
    return fresh;
  }
}
