import type { ComponentType } from "preact";
import { type RouteProps, usePlayed, useRulebook } from "../session";
import { Button, Screen } from "../ui";

/** For an old address of a screen whose chapters are all off. */
export function NotPlayed({ chapters }: { chapters: string[] }) {
  const book = useRulebook();
  const titles = chapters.map((chapter) => book.chapters?.[chapter]?.title ?? chapter);
  return (
    <Screen title="Not in these rules" back="#/rulings">
      <p class="empty">
        This scenario is played by <bdi>{book.houseRules?.name}</bdi>. Left out: {titles.join(", ")}.
      </p>
      <Button tone="primary" href="#/rulings">
        Go to Rulings
      </Button>
    </Screen>
  );
}

/** Makes a whole screen belong to a chapter. */
export function ofChapter(chapter: string, Played: ComponentType<RouteProps>) {
  return (props: RouteProps) => (usePlayed()(chapter) ? <Played {...props} /> : <NotPlayed chapters={[chapter]} />);
}
