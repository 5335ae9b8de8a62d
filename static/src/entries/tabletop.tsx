import "../ui/styles/base.css";
import { render } from "preact";
import { watchForUpdates } from "../phone/updates";
import { findDownload } from "../tabletop/python/client";
import { Site } from "../tabletop/site";
import { guardTaps } from "../ui/tap-guard";

const root = document.getElementById("tabletop");
if (root) render(<Site games={JSON.parse(root.dataset.games ?? "[]")} />, root);
guardTaps();
watchForUpdates();
void findDownload();
