import { useMemo, useState } from "preact/hooks";
import { usePhone } from "../../app/hooks";
import { describePost } from "../../app/roles";
import { mayHandOver, type Post } from "../../battle/rights";
import type { Phone } from "../../sync/phone";
import { Broadcast } from "../../sync/relay/frames";
import { packHandover } from "../../sync/relay/handover";
import type { Contents } from "../../sync/relay/parcel";
import { Menu } from "../../ui/menu";
import { Notice } from "../../ui/notice";
import { Screen } from "../../ui/screen";
import { WhichRecords } from "./contents";
import { MovingCode } from "./moving-code";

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
    <Screen title="Hand over a post" back="#/relay">
      <p>The spare phone needs the app on it, but need not have joined. This phone keeps its own post.</p>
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
  const [records, setRecords] = useState<Contents["records"]>("recent");
  const broadcast = useMemo(
    () => new Broadcast(JSON.stringify(packHandover(phone.notebook, post, records))),
    [phone, post, records],
  );
  return (
    <Screen title={describePost(phone.setup, post)} back={onBack}>
      <MovingCode broadcast={broadcast} now={() => phone.now()} />
      <p>On the spare phone, open Umpire and choose Take over a post.</p>
      <WhichRecords value={records} onChange={setRecords} />
    </Screen>
  );
}
