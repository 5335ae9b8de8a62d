import assert from "node:assert/strict";
import { test } from "node:test";
import { editSetup } from "../../../static/src/phone/local/editing";
import { openSolo, renewBoard } from "../../../static/src/phone/local/solo";
import { FakePhone } from "../fake-phone";
import { ServerClient } from "../server-client";
import { World } from "../world";

test("a lone referee's times follow the phone to another time zone", async () => {
  const world = new World(100);
  const phone = new FakePhone(world, new ServerClient(world));
  phone.use(await openSolo(phone.platform()));
  const here = phone.app.setup.event.timezone;
  await editSetup(phone.app, ({ event }) => Object.assign(event, { timezone: "Pacific/Chatham" }));
  await renewBoard(phone.app);
  assert.equal(phone.app.setup.event.timezone, here);
});
