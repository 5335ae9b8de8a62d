import { useMemo, useState } from "preact/hooks";
import { mayHandOver, type Post } from "../../battle";
import { AnimatedCode } from "../../components/relay/animated-code";
import type { Phone } from "../../phone/phone";
import { FrameEncoder } from "../../phone/relay/frames";
import { packHandover } from "../../phone/relay/handover";
import { describePost, usePhone } from "../../session";
import { Menu, Notice, Screen } from "../../ui";
import { historyBackOr } from "../../ui/history-back";
import { WhichRecords } from "./contents";
import { isQuick } from "./quick";
import { StaysHere } from "./stayed-behind";

function postsToGive({ setup, identity }: Phone): Post[] {
  const marshals = setup.ccps.map(({ id }): Post => ({ role: "marshal", ccp: id }));
  const others = (["referee", "medic", "gate", "organiser"] as const).map((role) => ({ role, ccp: null }));
  return [...marshals, ...others].filter((post) => mayHandOver(identity, post));
}

export function HandOver() {
  const phone = usePhone();
  const [post, setPost] = useState<Post | null>(null);
  if (post) return <PostCode phone={phone} post={post} onBack={() => setPost(null)} />;
  return (
    <Screen title={phone.local ? "Add a phone" : "Hand over a post"} back={historyBackOr("#/relay")}>
      <p>The other phone needs the app on it, but need not have joined. This phone keeps its own post.</p>
      <Notice tone="warning">Any phone that scans the code gets the post, so show it to one person.</Notice>
      <Menu
        items={postsToGive(phone).map((each) => ({
          title: describePost(phone.setup, each),
          onClick: () => setPost(each),
        }))}
      />
    </Screen>
  );
}

function PostCode({ phone, post, onBack }: { phone: Phone; post: Post; onBack: () => void }) {
  const [records, setRecords] = useState<"recent" | "all">(() =>
    phone.local && isQuick(packHandover(phone.store, post, "all")) ? "all" : "recent",
  );
  const { encoder, behind } = useMemo(() => {
    const bundle = packHandover(phone.store, post, records);
    return { encoder: new FrameEncoder(JSON.stringify(bundle)), behind: bundle.undelivered?.length ?? 0 };
  }, [phone, post, records]);
  return (
    <Screen title={describePost(phone.setup, post)} back={onBack}>
      <AnimatedCode encoder={encoder} now={() => phone.now()} />
      <p>On the other phone, open Umpire, choose Join an event, and scan the join code.</p>
      {!phone.local && <StaysHere count={behind} />}
      <WhichRecords among={["recent", "all"]} value={records} onChange={setRecords} />
      <p class="muted">Everyone on the board goes, however long ago he came.</p>
    </Screen>
  );
}
